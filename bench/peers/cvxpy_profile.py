"""cvxpy_profile CASE.json: the profiled loss of the case's q over free decoders and all routers.

The graph is a path. Nothing is printed as a value if Clarabel does not reach its own tolerance.
"""

import json
import sys
from functools import partial
from pathlib import Path
from typing import Any

import cvxpy as cp  # type: ignore[import]  # it is only in the peer's own environment
import numpy as np

from bench.peers.cvxpy_margin import normalised
from bench.timing import best_seconds


def solve(case: dict[str, Any]) -> list[float]:
    mu, q, beta = normalised(case["mu"]), normalised(case["q"]), case["beta"]
    live = np.flatnonzero(mu)
    mass = (mu[:, None, None] * normalised(case["p"])[:, :, None] * q)[live]
    inputs, outputs, labels = mass.shape
    is_shared = case["decoders"] == "shared"
    rows = cp.Variable((labels if is_shared else inputs * labels, outputs), nonneg=True)
    g = cp.vstack([rows] * inputs) if is_shared else rows
    r = cp.Variable((inputs, labels), nonneg=True)

    terms = {"norm": cp.sum_squares(g)}
    edges = np.flatnonzero(np.diff(live) == 1)
    if edges.size:
        first = (edges[:, None] * labels + np.arange(labels)).ravel()
        terms |= {"graph-tv": cp.sum(cp.abs(g[first] - g[first + labels])) / 2,
                  "graph-l2": cp.sum_squares(g[first] - g[first + labels]),
                  "router-tv": cp.sum(cp.abs(r[edges] - r[edges + 1])) / 2}
    cost = sum(weight * terms.get(name, 0) for name, weight in case["complexity"].items())

    def surprise(weights: Any, law: Any) -> Any:
        where = np.nonzero(weights)
        return -weights[where] @ cp.log(law[where]) if where[0].size else 0

    loss = (surprise(mass.transpose(0, 2, 1).reshape(-1, outputs), g)
            + surprise(beta * mass.sum(axis=1), r) + case["lambda"] * cost)
    constraints = [cp.sum(rows, axis=1) == 1, cp.sum(r, axis=1) == 1]
    if "max_cost" in case and isinstance(cost, cp.Expression):
        constraints.append(cost <= case["max_cost"])
    problem = cp.Problem(cp.Minimize(loss), constraints)
    try:
        problem.solve(solver=cp.CLARABEL)
    except cp.SolverError:
        return []
    of_encoder = beta * mass[mass > 0] @ np.log(q[live][mass > 0])
    return [float(problem.value + of_encoder)] if problem.status == cp.OPTIMAL else []


def main() -> None:
    """In a list of cases, each is solved once and none is timed."""
    cases = json.loads(Path(sys.argv[1]).read_text())
    if isinstance(cases, list):
        values = [(solve(case) or [float("nan")])[0] for case in cases]
        print(json.dumps({"seconds": 0, "values": values}))
    else:
        seconds, values = best_seconds(partial(solve, cases))
        print(json.dumps({"seconds": seconds, "values": values}))


if __name__ == "__main__":
    main()
