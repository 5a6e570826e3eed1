"""sympy_elbo CASE.json: proves the ELBO decomposition by expanding logs over primes."""

import json
import sys
from pathlib import Path
from typing import Any

from sympy import Add, Rational, expand_log, log
from sympy.core.cache import clear_cache

from bench.timing import best_seconds


def normalised(weights: list[int]) -> list[Any]:
    total = sum(weights)
    return [Rational(weight, total) for weight in weights]


def elbo_difference(case: dict[str, Any]) -> Any:
    """The left side minus the right, with each quantity from its own definition."""
    # Terms are summed once at the end: adding them one by one takes quadratic time.
    reconstruction, rate, entropy, information, dec_gap, prior_gap = [], [], [], [], [], []
    for x, mu in enumerate(normalised(case["mu"]["weights"])):
        p = normalised(case["p"]["weights"][x])
        q = [normalised(row) for row in case["q"]["weights"][x]]
        entropy += [-mu * p_y * log(p_y) for p_y in p]
        for z, r in enumerate(normalised(case["r"]["weights"][x])):
            branch = sum(p_y * q_y[z] for p_y, q_y in zip(p, q))
            prior_gap.append(mu * branch * log(branch / r))
            for y, g in enumerate(normalised(case["g"]["weights"][x][z])):
                joint = p[y] * q[y][z]
                mass = mu * joint
                reconstruction.append(-mass * log(g))
                rate.append(mass * log(q[y][z] / r))
                information.append(mass * log(q[y][z] / branch))
                dec_gap.append(mass * log(joint / (branch * g)))
    beta = Rational(case["beta"])
    penalty = Rational(case["lambda"]) * Rational(case["g"]["cost"])
    loss = Add(*reconstruction) + beta * Add(*rate) + penalty
    return loss - (Add(*entropy) - (1 - beta) * Add(*information)
                   + Add(*dec_gap) + beta * Add(*prior_gap) + penalty)


def prove(case: dict[str, Any]) -> str:
    clear_cache()  # or a repeat would look up the last run's answers
    return "holds" if expand_log(elbo_difference(case), factor=True) == 0 else "undecided"


def main() -> None:
    case = json.loads(Path(sys.argv[1]).read_text())
    seconds, verdict = best_seconds(lambda: prove(case))
    print(json.dumps({"seconds": seconds, "verdict": verdict}))


if __name__ == "__main__":
    main()
