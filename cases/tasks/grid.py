"""Walking across a grid: right first, down first, or alternating.

A shape is the first direction, and whether the walk is a zigzag or has one corner. The first two
strategies write either single steps or whole strides; alternating starts either way. On a grid one
step wide, alternating from the right leaves the same trace as stepping right first.
"""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from task import Run, Task

OTHER = {"right": "down", "down": "right"}


def walk(goal: dict[str, int], heading: str, alternate: bool, stride: int) -> list[tuple[str, int]]:
    remaining = dict(goal)
    moves = []
    while any(remaining.values()):
        if not remaining[heading]:
            heading = OTHER[heading]
        length = min(stride, remaining[heading])
        moves.append((heading, length))
        remaining[heading] -= length
        if alternate:
            heading = OTHER[heading]
    return moves


def shape(moves: list[tuple[str, int]]) -> str:
    legs = [heading for heading, _ in groupby(heading for heading, _ in moves)]
    if len(legs) > 2:
        return f"{legs[0]}-zigzag"
    return f"{legs[0]}-{'strides' if any(length > 1 for _, length in moves) else 'steps'}"


def runs(width: int, height: int) -> Iterator[Run]:
    goal = {"right": width, "down": height}
    for heading, distance in goal.items():
        # The solver likes to do the longer side first, and to alternate on a square.
        yield Run(f"{heading}-first", 2 * distance, shape(walk(goal, heading, False, 1)))
        yield Run(f"{heading}-first", distance, shape(walk(goal, heading, False, width + height)))
    for heading in goal:
        yield Run("alternating", 4 if width == height else 2, shape(walk(goal, heading, True, 1)))


TASK = Task(
    "Walking across a grid", ["right-first", "down-first", "alternating"],
    {f"{width}x{height}": partial(runs, width, height)
     for width, height in ((2, 2), (4, 2), (2, 3), (1, 3))},
    {"causes": "[penalty-too-strong, wrong-bias]", "margin": "~-0.19528", "C_star": "19/10",
     "B_bad": "77/45"})
