"""Seeded instances, written as case files that both sides read.

Every weight is positive, and every scalar is a number that a double holds exactly.
"""

import json
import random
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from bench.driver.settings import ROOT, Settings

Case = dict[str, Any]


class Shape(NamedTuple):
    inputs: int
    outputs: int
    labels: int

    def __str__(self) -> str:
        return f"{self.inputs}×{self.outputs}×{self.labels}"


def random_weights(draws: random.Random, largest: int, *sizes: int) -> Any:
    if not sizes:
        return draws.randint(1, largest)
    return [random_weights(draws, largest, *sizes[1:]) for _ in range(sizes[0])]


def random_tables(seed: int, largest: int, sizes: dict[str, tuple[int, ...]]) -> Case:
    # Keyed by what is drawn, so that an instance does not depend on which others are run.
    draws = random.Random(f"{seed} {largest} {sizes}")
    return {key: {"weights": random_weights(draws, largest, *size)} for key, size in sizes.items()}


def random_triple(seed: int, shape: Shape, largest: int) -> Case:
    x, y, k = shape
    sizes = {"mu": (x,), "p": (x, y), "q": (x, y, k), "r": (x, k), "g": (x, k, y)}
    case = random_tables(seed, largest, sizes)
    case["g"]["cost"] = 3
    return case | {"beta": 0.375, "lambda": 0.25}


def random_tasks(seed: int, shape: Shape) -> Case:
    """Weights in 1..20 on a complete graph, with a strategy that cuts the outputs into blocks."""
    x, y, k = shape
    return random_tables(seed, 20, {"mu": (x,), "p": (x, y)}) | {
        "K": k, "strategy": [output * k // y for output in range(y)],
        "graph": "complete", "beta": 0.5, "lambda": 0.25}


def random_classes(seed: int, shape: Shape, routers: int, decoders: int,
                   encoders: int | None = None) -> Case:
    """`random_tasks` with listed routers and decoders; and all encoders, unless they are counted.

    The decoders lean towards the strategy, so the best encoder is near it and delta binds.
    """
    x, y, k = shape
    case = random_tasks(seed, shape)
    del case["graph"]

    def members(prefix: str, count: int, *sizes: int) -> Case:
        return random_tables(seed, 20, {f"{prefix}{index}": sizes for index in range(count)})

    case["routers"] = members("r", routers, x, k)
    case["decoders"] = members("g", decoders, x, k, y)
    case["encoders"] = "all" if encoders is None else members("q", encoders, x, y, k)
    for index, decoder in enumerate(case["decoders"].values()):
        decoder["cost"] = index % 4 / 16
        for rows in decoder["weights"]:
            for output, label in enumerate(case["strategy"]):
                rows[label][output] *= 16
    return case | {"delta": 1.5}


def penguins() -> Case:
    """The counts, strategy and graph of cases/penguins.yaml, in the form of `random_tasks`."""
    case = yaml.safe_load((ROOT / "cases/penguins.yaml").read_text())
    counts = case["joint"]["weights"]
    names = list(dict.fromkeys(case["strategy"]))
    return {"mu": {"weights": [sum(row) for row in counts]}, "p": {"weights": counts},
            "K": len(names), "strategy": [names.index(name) for name in case["strategy"]],
            "graph": case["graph"], "beta": 0.5, "lambda": 0.25}


def latent_count(case: Case) -> int:
    return int(case["K"] ** sum(len(row) for row in case["p"]["weights"]))


def write_case(settings: Settings, case: Case) -> Path:
    """Writes the case over the last one."""
    path = settings.scratch / "case.json"
    path.write_text(json.dumps(case))
    return path
