"""Families of triples: as a sweep for exactinfo, and as a sample of instances for a peer."""

import random
from typing import Any, NamedTuple

from bench.driver.instances import Case, Shape

PARAMETERS = {"beta": 0.375, "lambda": 0.25}


class Family(NamedTuple):
    shape: Shape
    denominator: int
    draws: int | None = None  # the whole grid if None

    def __str__(self) -> str:
        return f"{self.shape}, {'random' if self.draws else 'grid'} at 1/{self.denominator}"

    def sweep(self, seed: int) -> Case:
        sweep: Case = {"over": ["p", "q", "r", "g"], "denominator": self.denominator}
        if self.draws:
            sweep |= {"random": self.draws, "seed": seed}
        x, y, k = self.shape
        return {"inputs": x, "outputs": y, "K": k, "sweep": sweep} | PARAMETERS

    def sample(self, seed: int, count: int) -> list[Case]:
        """Independent draws: uniform on a grid, and else with the corners of a random sweep."""
        draws = random.Random(f"{seed} {self}")
        row = cornered_row if self.draws else grid_row
        x, y, k = self.shape

        def weights(*sizes: int) -> Any:
            if len(sizes) == 1:
                return row(draws, sizes[0], self.denominator)
            return [weights(*sizes[1:]) for _ in range(sizes[0])]

        return [{"mu": {"weights": [1] * x}, "p": {"weights": weights(x, y)},
                 "q": {"weights": weights(x, y, k)}, "r": {"weights": weights(x, k)},
                 "g": {"weights": weights(x, k, y), "cost": 0}} | PARAMETERS
                for _ in range(count)]


def grid_row(draws: random.Random, size: int, total: int) -> list[int]:
    """Stars and bars, so that every row is equally likely."""
    bars = [-1, *sorted(draws.sample(range(total + size - 1), size - 1)), total + size - 1]
    return [right - left - 1 for left, right in zip(bars, bars[1:])]


def spread(draws: random.Random, size: int, total: int) -> list[int]:
    cuts = [0, *sorted(draws.randint(0, total) for _ in range(size - 1)), total]
    return [right - left for left, right in zip(cuts, cuts[1:])]


def cornered_row(draws: random.Random, size: int, total: int) -> list[int]:
    """Follows lib/model/random_row.cpp in how often it draws zeros, which set a peer's pace.

    Copies of earlier rows are left out, as they have the same zeros as the rows they copy.
    """
    style = draws.choice(["sparse", "tied", "tied", "tiny"] + ["spread"] * 6)
    support = draws.randint(1, size)
    if style == "tied":
        row = [(total + index) // support for index in range(support)]
    elif style == "tiny":
        row = [1] * (support - 1) + spread(draws, size - support + 1, total - support + 1)
    else:
        row = spread(draws, support if style == "sparse" else size, total)
    return draws.sample(row + [0] * (size - len(row)), size)
