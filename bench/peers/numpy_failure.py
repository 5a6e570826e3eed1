"""numpy_failure CASE.json METHOD: the failure probability under graph-tv, in doubles.

Both methods visit every count vector, as a pair of counts for the two halves of the cells.
`product` multiplies blocks of vectors by the matrix of losses. `halves` totals the losses of each
half once, so that a vector costs one comparison for each latent.
"""

import itertools
import json
import math
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bench.timing import best_seconds

Floats = NDArray[np.float64]
Counts = NDArray[np.int64]
Flags = NDArray[np.bool_]

TIE = 1e-10  # doubles cannot tell a tie, so anything this close counts as one
BLOCK = 1 << 17  # entries, which stay in the cache


def excess_losses(case: dict[str, Any]) -> tuple[Floats, Floats]:
    """The law of the cells, and each bad latent's loss on them less the strategy's, for K = 2."""
    mu = np.array(case["mu"]["weights"], dtype=float)
    p = np.array(case["p"]["weights"], dtype=float)
    mu /= mu.sum()
    p /= p.sum(axis=1, keepdims=True)
    strategy = np.tile(case["strategy"], len(p))
    others = np.array([(strategy[0], *rest) for rest in itertools.product((0, 1), repeat=p.size - 1)
                       if rest != tuple(strategy[1:])])
    labels = np.vstack([strategy, others]).reshape(-1, len(p), 1, p.shape[1])
    members = labels == np.arange(2)[:, None]  # [latent][x][z][y]
    router = (members * p[:, None]).sum(axis=3, keepdims=True)
    rows = members * p[:, None] / np.where(router > 0, router, 1)
    cost = np.zeros(len(labels))
    for x, other in itertools.combinations(range(len(p)), 2):
        distance = np.abs(rows[:, x] - rows[:, other]) / 2
        cost += (distance * (router[:, x] * router[:, other] > 0)).sum(axis=(1, 2))
    losses = -np.log(rows.sum(axis=2)) - case["beta"] * np.log((members * router).sum(axis=2))
    losses = losses.reshape(len(labels), -1) + case["lambda"] * cost[:, None]
    return (mu[:, None] * p).ravel(), losses[1:] - losses[0]


def compositions(most: int, parts: int) -> list[Counts]:
    """For each total up to `most`, the vectors of that many counts."""
    grid = np.indices([most + 1] * (parts - 1)).reshape(parts - 1, -1).T
    used = grid.sum(axis=1)
    return [np.column_stack([grid[used <= total], total - used[used <= total]])
            for total in range(most + 1)]


def by_product(heads: Counts, tails: Counts, excess: Floats) -> Flags:
    half = heads.shape[1]
    step = max(1, BLOCK // (len(tails) * len(excess)))
    vectors = np.empty((2 * half, step, len(tails)))
    vectors[half:] = tails.T[:, None, :]
    fails = np.empty((len(heads), len(tails)), dtype=bool)
    for start in range(0, len(heads), step):
        block = heads[start:start + step]
        vectors[:half, :len(block)] = block.T[:, :, None]
        totals = excess @ vectors[:, :len(block)].reshape(2 * half, -1)
        fails[start:start + step] = (totals.min(axis=0) <= TIE).reshape(len(block), -1)
    return fails


def by_halves(heads: Counts, tails: Counts, excess: Floats) -> Flags:
    half = heads.shape[1]
    fails = np.zeros((len(heads), len(tails)), dtype=bool)
    for head, room in zip(excess[:, :half] @ heads.T, TIE - excess[:, half:] @ tails.T):
        fails |= head[:, None] <= room
    return fails


def failure_probability(case: dict[str, Any],
                        find_failures: Callable[[Counts, Counts, Floats], Flags]) -> float:
    law, excess = excess_losses(case)
    samples, half = case["samples"], len(law) // 2
    vectors = compositions(samples, half)
    log_factorial = np.array([math.lgamma(count + 1) for count in range(samples + 1)])
    total = 0.0
    for heads, tails in zip(vectors, reversed(vectors)):
        left = heads @ np.log(law[:half]) - log_factorial[heads].sum(axis=1)
        right = tails @ np.log(law[half:]) - log_factorial[tails].sum(axis=1)
        # Scaled so that neither half underflows.
        scale = math.exp(log_factorial[samples] + left.max() + right.max())
        fails = find_failures(heads, tails, excess)
        total += scale * float(np.exp(left - left.max()) @ fails @ np.exp(right - right.max()))
    return total


def main() -> None:
    case = json.loads(Path(sys.argv[1]).read_text())
    method = {"product": by_product, "halves": by_halves}[sys.argv[2]]
    seconds, value = best_seconds(lambda: failure_probability(case, method))
    print(json.dumps({"seconds": seconds, "values": [repr(value)]}))


if __name__ == "__main__":
    main()
