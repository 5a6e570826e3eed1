"""numpy_margin CASE.json: the margin under graph-tv, by broadcasting tables of doubles.

A latent is one labelling an input, so its score is a sum of a term an input and a term an edge.
"""

import itertools
import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bench.timing import best_seconds

Floats = NDArray[np.float64]


def along(table: Floats, axes: tuple[int, ...], rank: int) -> Floats:
    """The table, shaped to vary along these axes of an array of that rank."""
    return np.expand_dims(table, [axis for axis in range(rank) if axis not in axes])


def score_tables(case: dict[str, Any]) -> tuple[list[Floats], dict[tuple[int, int], Floats]]:
    """Each input's share of I, and each edge's share of alpha * C, by labelling."""
    mu = np.array(case["mu"]["weights"], dtype=float)
    p = np.array(case["p"]["weights"], dtype=float)
    mu /= mu.sum()
    p /= p.sum(axis=1, keepdims=True)
    inputs, outputs = p.shape
    alpha = case["lambda"] / (1 - case["beta"])

    # A branch is a subset of the outputs, and there are far fewer subsets than labellings.
    bits = 1 << np.arange(outputs)
    members = (np.arange(1 << outputs)[:, None] & bits) > 0
    labellings = np.array(list(itertools.product(range(case["K"]), repeat=outputs)))
    branches = [(labellings == z) @ bits for z in range(case["K"])]
    mass = p @ members.T
    mass[:, 0] = 1  # the empty branch then has no entropy and a row of zeros
    rows = p[:, None, :] * members / mass[:, :, None]
    entropy = -mu[:, None] * mass * np.log(mass)

    information = [np.sum([entropy[x, b] for b in branches], axis=0) for x in range(inputs)]
    penalties = {}
    for x, other in itertools.combinations(range(inputs), 2):
        if case["graph"] == "complete" or other == x + 1:
            distance = alpha / 2 * np.abs(rows[x][:, None] - rows[other][None]).sum(axis=2)
            distance[0, :] = distance[:, 0] = 0
            penalties[x, other] = np.sum([distance[np.ix_(b, b)] for b in branches], axis=0)
    return information, penalties


def margin(case: dict[str, Any]) -> float:
    information, penalties = score_tables(case)
    labels, strategy = case["K"], case["strategy"]
    good = {int(np.ravel_multi_index([renamed[s] for s in strategy], [labels] * len(strategy)))
            for renamed in itertools.permutations(range(labels))}

    # One chunk a labelling of the first input. What does not involve that input is summed once.
    rank = len(information) - 1
    rest = np.zeros([len(information[0])] * rank)
    for x in range(1, rank + 1):
        rest += along(information[x], (x - 1,), rank)
    for (x, other), table in penalties.items():
        if x > 0:
            rest -= along(table, (x - 1, other - 1), rank)

    chunk = np.empty_like(rest)
    reference = best_bad = -np.inf
    for first, shift in enumerate(information[0]):
        for (x, other), table in penalties.items():
            if x == 0:
                shift = shift - along(table[first], (other - 1,), rank)
        np.add(rest, shift, out=chunk)
        if first in good:  # the strategy has one row for every input
            reference = chunk[(first,) * rank]
            chunk[(first,) * rank] = -np.inf
        best_bad = max(best_bad, chunk.max())
    return float(reference - best_bad)


def main() -> None:
    case = json.loads(Path(sys.argv[1]).read_text())
    seconds, value = best_seconds(lambda: margin(case))
    print(json.dumps({"seconds": seconds, "values": [repr(value)]}))


if __name__ == "__main__":
    main()
