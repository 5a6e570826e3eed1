"""cvxpy_margin CASE.json: the strong margin over all encoders, for one router and one decoder.

The values printed are the margin and the multiplier of the distance constraint. The verdict names
the first of Clarabel's settings that solved the programme, and only that attempt is timed.
"""

import json
import math
import sys
import warnings
from functools import partial
from pathlib import Path
from typing import Any

import cvxpy as cp  # type: ignore[import]  # it is only in the peer's own environment
import numpy as np

from bench.timing import best_seconds

SETTINGS: dict[str, dict[str, float]] = {
    "defaults": {}, "max_step_fraction=0.8": {"max_step_fraction": 0.8}}


def normalised(table: dict[str, Any]) -> Any:
    weights = np.array(table["weights"], dtype=float)
    return weights / weights.sum(axis=-1, keepdims=True)


def solve(case: dict[str, Any], settings: dict[str, float]) -> list[float]:
    """Nothing if Clarabel does not reach its own tolerance. Every weight must be positive."""
    (router,), (decoder,) = case["routers"].values(), case["decoders"].values()
    p = normalised(case["p"])
    (inputs, outputs), labels, beta = p.shape, case["K"], case["beta"]
    # One row for each cell.
    mass = (normalised(case["mu"])[:, None] * p).ravel()
    r = np.repeat(normalised(router), outputs, axis=0)
    log_g = np.log(normalised(decoder)).transpose(0, 2, 1).reshape(-1, labels)
    strategy = np.eye(labels)[np.tile(case["strategy"], inputs)]

    q = cp.Variable(r.shape, nonneg=True)
    loss = mass @ cp.sum(beta * cp.rel_entr(q, r) - cp.multiply(log_g, q), axis=1)
    joint = (strategy.T * mass) @ q
    ones = np.ones((labels, labels))
    of_s = (mass @ strategy)[:, None] * ones
    distance = -cp.sum(cp.rel_entr(joint, of_s) + cp.rel_entr(joint, ones @ joint))
    is_bad = distance >= case["delta"]
    problem = cp.Problem(cp.Minimize(loss), [cp.sum(q, axis=1) == 1, is_bad])
    try:
        problem.solve(solver=cp.CLARABEL, **settings)
    except cp.SolverError:
        return []
    if problem.status != cp.OPTIMAL:
        return []
    own = -mass @ (strategy * (log_g + beta * np.log(r))).sum(axis=1)
    return [float(problem.value - own) / (1 - beta), float(is_bad.dual_value)]


def main() -> None:
    warnings.filterwarnings("ignore", "Solution may be inaccurate")  # `solve` reads the status
    case = json.loads(Path(sys.argv[1]).read_text())
    for name, settings in SETTINGS.items():
        seconds, values = best_seconds(partial(solve, case, settings))
        if values:
            print(json.dumps({"seconds": seconds, "verdict": name, "values": values}))
            return
    print(json.dumps({"seconds": math.inf, "verdict": "failed"}))


if __name__ == "__main__":
    main()
