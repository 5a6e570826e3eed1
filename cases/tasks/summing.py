"""Summing a list from the left, from the right or in pairs.

A shape says what each written addition joins: numbers of the list (n) or partial sums (s). Repeats
are merged. The terse variant of a strategy adds two numbers of the list without writing that down.
On three numbers, summing in pairs leaves the same trace as summing from the left.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby

from task import Run, Task

# How many of these numbers go to the left operand of the last addition.
SPLITS: dict[str, Callable[[int], int]] = {
    "left": lambda count: count - 1,
    "right": lambda count: 1,
    "pairwise": lambda count: (count + 1) // 2,
}


def add(numbers: list[int], strategy: str, trace: list[tuple[str, int]]) -> int:
    if len(numbers) == 1:
        return numbers[0]
    cut = SPLITS[strategy](len(numbers))
    parts = numbers[:cut], numbers[cut:]
    total = sum(add(part, strategy, trace) for part in parts)
    trace.append(("".join("n" if len(part) == 1 else "s" for part in parts), total))
    return total


def runs(numbers: list[int]) -> Iterator[Run]:
    for strategy in SPLITS:
        trace: list[tuple[str, int]] = []
        total = add(numbers, strategy, trace)
        assert total == sum(numbers)
        # Round partial sums attract the solver.
        appeal = 1 + sum(value % 10 == 0 for _, value in trace[:-1])
        steps = [step for step, _ in groupby(step for step, _ in trace)]
        yield Run(strategy, 2 * appeal, "-".join(steps))
        yield Run(strategy, appeal, "-".join(step for step in steps if step != "nn"))


TASK = Task(
    "Summing a list", list(SPLITS),
    {"+".join(map(str, numbers)): partial(runs, numbers)
     for numbers in ([3, 7, 10, 4], [5, 10, 2, 8], [4, 6, 9, 1], [2, 5, 6])},
    {"causes": "[]", "margin": "~0.24623", "alpha_minus": "~0.02803", "sample_bound": "21238"})
