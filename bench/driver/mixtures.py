"""Seeded instances with many inputs, each of which mixes the same few strategies."""

import math
import random
from typing import NamedTuple

from bench.driver.instances import Case, Shape

GRAPHS = ["path", "ring", "grid", "complete"]
STRENGTHS = [0.1, 0.5, 1.0]
NOISES = [0.1, 0.3]
WEIGHT_SCALE = 1000


class Mixture(NamedTuple):
    shape: Shape
    graph: str
    strength: float = 0.5  # alpha times the number of edges
    noise: float = 0.1

    def __str__(self) -> str:
        return f"{self.shape}, {self.graph}, A = {self.strength:g}, {self.noise:.0%}"

    def edges(self) -> list[tuple[int, int]]:
        count, side = self.shape.inputs, math.isqrt(self.shape.inputs)
        return [(a, b) for a in range(count) for b in range(a + 1, count)
                if {"path": b == a + 1,
                    "ring": b - a in (1, count - 1),
                    "grid": b == a + side or (b == a + 1 and b % side > 0),
                    "complete": True}[self.graph]]

    def weights(self, seed: int) -> list[list[int]]:
        """They do not depend on the graph or on alpha, so those can be compared on one law."""
        inputs, outputs, labels = self.shape
        draws = random.Random(f"{seed} {inputs} {outputs} {labels} {self.noise}")
        form = [draws.uniform(0.2, 1) for _ in range(outputs)]
        totals = [sum(form[label::labels]) for label in range(labels)]
        rows = []
        for _ in range(inputs):
            mix = [draws.uniform(0.2, 1) for _ in range(labels)]
            rows.append([max(1, round(WEIGHT_SCALE * mix[y % labels] * form[y] / totals[y % labels]
                                      * (1 + self.noise * draws.uniform(-1, 1))))
                         for y in range(outputs)])
        return rows

    def case(self, seed: int) -> Case:
        side = math.isqrt(self.shape.inputs)
        return {"p": {"weights": self.weights(seed)},
                "strategy": [y % self.shape.labels for y in range(self.shape.outputs)],
                "complexity": "graph-tv",
                "graph": {"grid": [side, side]} if self.graph == "grid" else self.graph,
                "alpha": f"{self.strength}/{len(self.edges())}"}
