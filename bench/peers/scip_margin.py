"""scip_margin CASE.json SECONDS: the least loss of a bad encoder, with q, r and g all free.

This is the direct formulation, under graph-tv on a path and with a uniform mu. The values printed
are SCIP's two bounds.
"""

import json
import sys
import time
from itertools import product
from pathlib import Path
from typing import Any

from pyscipopt import Model, log, quicksum  # type: ignore[import]  # in the peer's environment

FLOOR = 1e-9  # of every probability, which keeps each log defined


def main() -> None:
    case = json.loads(Path(sys.argv[1]).read_text())
    weights, strategy = case["p"]["weights"], case["strategy"]
    inputs, outputs, labels = range(len(weights)), range(len(strategy)), range(case["K"])
    cells = list(product(inputs, outputs))
    mass = {(x, y): weights[x][y] / sum(weights[x]) / len(inputs) for x, y in cells}
    model = Model()
    model.hideOutput()

    def law(symbols: range) -> list[Any]:
        row = [model.addVar(lb=FLOOR, ub=1) for _ in symbols]
        model.addCons(quicksum(row) == 1)
        return row

    q = {cell: law(labels) for cell in cells}
    r = [law(labels) for _ in inputs]
    g = [[law(outputs) for _ in labels] for _ in inputs]
    steps = []
    for x, z, y in product(inputs[1:], labels, outputs):
        steps.append(model.addVar())
        for sign in (1, -1):
            model.addCons(steps[-1] >= sign * (g[x][z][y] - g[x - 1][z][y]))
    joint = {(s, z): quicksum(mass[c] * q[c][z] for c in cells if strategy[c[1]] == s)
             for s, z in product(labels, labels)}
    model.addCons(quicksum(
        own * (log(quicksum(joint[s, k] for k in labels))
               + log(quicksum(joint[k, z] for k in labels)) - 2 * log(own))
        for (s, z), own in joint.items()) >= case["delta"])
    loss = model.addVar()
    model.addCons(loss >= case["lambda"] / 2 * quicksum(steps) + quicksum(
        mass[x, y] * q[x, y][z]
        * (case["beta"] * (log(q[x, y][z]) - log(r[x][z])) - log(g[x][z][y]))
        for (x, y), z in product(cells, labels)))
    model.setObjective(loss)
    model.setParam("limits/time", float(sys.argv[2]))
    start = time.perf_counter()
    model.optimize()
    print(json.dumps({"seconds": time.perf_counter() - start, "verdict": model.getStatus(),
                      "values": [model.getDualbound(), model.getPrimalbound()]}))


if __name__ == "__main__":
    main()
