"""Turns procedures into a case: runs each on each problem, and adds up the shapes of the traces."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple


class Run(NamedTuple):
    """One variant of one strategy on one problem. Its weight is relative to the problem's runs."""

    strategy: str
    weight: int
    shape: str


@dataclass(frozen=True)
class Task:
    title: str
    strategies: list[str]
    problems: dict[str, Callable[[], Iterable[Run]]]
    findings: dict[str, str]  # what the verifier reports, kept as the case's `expect`


# The same for every task, and not tuned to any.
SETTINGS = ["complexity: graph-tv", "beta: 1/2", "alpha: 1/4", "eta: 1/20"]


def listed(items: Iterable[object]) -> str:
    return "[" + ", ".join(map(str, items)) + "]"


def weight(runs: list[Run], shape: str, strategy: str | None = None) -> int:
    return sum(run.weight for run in runs
               if run.shape == shape and strategy in (None, run.strategy))


def owner(task: Task, runs: list[Run], shape: str) -> str:
    """A shape that fits several strategies goes to the one likeliest to produce it on this
    problem, and on a tie to the first. That also labels shapes that never occur here."""
    return max(task.strategies, key=lambda strategy: weight(runs, shape, strategy))


def case_text(task: Task) -> str:
    table = [list(solve()) for solve in task.problems.values()]
    shapes = list(dict.fromkeys(run.shape for runs in table for run in runs))
    laws = [[Fraction(weight(runs, shape), sum(run.weight for run in runs)) for shape in shapes]
            for runs in table]
    return "\n".join([
        "# Written by generate.py. A trace that fits two strategies is labelled with the one",
        "# likelier to produce it on that problem, and on a tie with the first in K.",
        f"title: {task.title}",
        f"inputs: {listed(task.problems)}",
        f"outputs: {listed(shapes)}",
        f"K: {listed(task.strategies)}",
        "p:", *(f"  - {listed(law)}" for law in laws),
        "strategy:",
        *(f"  - {listed(owner(task, runs, shape) for shape in shapes)}" for runs in table),
        *SETTINGS,
        "expect:", *(f"  {key}: {value}" for key, value in task.findings.items()), ""])
