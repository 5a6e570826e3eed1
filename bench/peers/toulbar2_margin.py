"""The margin of a mixture by toulbar2, as the optimum of a weighted constraint problem.

An input is a variable whose values are its labellings. The first input takes only those whose
labels appear in order, which leaves one good latent, and that one is forbidden.
"""

import itertools
import re
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bench.driver.mixtures import Mixture
from bench.driver.programs import Failure, execute

SCALE = 10**7  # of the integer costs, to a nat
FORBIDDEN = 100 * SCALE
OPTIONS: list[list[str]] = [["-e:"], []]  # without variable elimination, and the default

Costs = NDArray[np.int64]


@dataclass(frozen=True)
class Solved:
    seconds: float  # the limit, if no run finished
    margin: float | None
    error: float  # the most that rounding the costs can move the margin


def is_in_order(labelling: tuple[int, ...]) -> bool:
    used = list(dict.fromkeys(labelling))
    return used == list(range(len(used)))


def table_text(scope: tuple[int, ...], costs: Costs) -> str:
    """A cost function that lists its entries other than zero."""
    places = np.nonzero(costs)
    entries = np.column_stack([*places, costs[places]])
    line = " ".join(["%d"] * entries.shape[1]) + "\n"
    return (f"{len(scope)} {' '.join(map(str, scope))} 0 {len(entries)}\n"
            + line * len(entries) % tuple(entries.ravel().tolist()))


def write_problem(mixture: Mixture, seed: int, path: Path) -> int:
    """Writes the .wcsp file, and returns what the strategy would cost in it."""
    inputs, outputs, labels = mixture.shape
    edges = mixture.edges()
    every = list(itertools.product(range(labels), repeat=outputs))
    domains = [list(filter(is_in_order, every))] + [every] * (inputs - 1)
    strategy = [domain.index(tuple(y % labels for y in range(outputs))) for domain in domains]

    bits = 1 << np.arange(outputs)
    members = (np.arange(1 << outputs)[:, None] & bits) > 0
    subsets = [[(np.array(domain) == z) @ bits for z in range(labels)] for domain in domains]
    p = np.array(mixture.weights(seed), dtype=float)
    p /= p.sum(axis=1, keepdims=True)
    mass = p @ members.T
    mass[:, 0] = 1  # the empty subset then has no entropy and a row of zeros
    rows = p[:, None, :] * members / mass[:, :, None]
    entropy = -mass * np.log(mass) / inputs

    reference = 0
    with path.open("w") as file:
        file.write(f"margin {inputs} {len(every)} {inputs + len(edges) + 1} {FORBIDDEN}\n"
                   f"{' '.join(str(len(domain)) for domain in domains)}\n")
        for x in range(inputs):
            information = np.sum([entropy[x, subset] for subset in subsets[x]], axis=0)
            costs = np.rint(SCALE * (information.max() - information)).astype(np.int64)
            reference += int(costs[strategy[x]])
            file.write(table_text((x,), costs))
        for a, b in edges:
            distance = np.abs(rows[a][:, None] - rows[b][None]).sum(axis=2) / 2
            distance[0, :] = distance[:, 0] = 0
            total = np.sum([distance[np.ix_(first, second)]
                            for first, second in zip(subsets[a], subsets[b])], axis=0)
            costs = np.rint(SCALE * mixture.strength / len(edges) * total).astype(np.int64)
            reference += int(costs[strategy[a], strategy[b]])
            file.write(table_text((a, b), costs))
        file.write(f"{inputs} {' '.join(map(str, range(inputs)))} 0 1\n"
                   f"{' '.join(map(str, strategy))} {FORBIDDEN}\n")
    return reference


def solve(mixture: Mixture, seed: int, folder: Path, limit: float) -> Solved:
    """The faster of the two settings. Each run reads the file, whose writing is not timed."""
    path = folder / "margin.wcsp"
    reference = write_problem(mixture, seed, path)
    margin = None
    for options in OPTIONS:
        start = time.perf_counter()
        try:
            output = execute(["toulbar2", path, *options], limit)
        except subprocess.TimeoutExpired:
            continue
        # A later setting matters only if it is faster.
        limit = min(limit, time.perf_counter() - start)
        optimum = re.search(r"^Optimum: (\d+)", output, re.MULTILINE)
        if not optimum:
            raise Failure(f"{mixture}: toulbar2 reports no optimum\n{output}")
        margin = (int(optimum[1]) - reference) / SCALE
    path.unlink()
    return Solved(limit, margin, (mixture.shape.inputs + len(mixture.edges())) / SCALE)
