"""Solving ax + b = c by subtracting first or by dividing first.

A shape is the list of operations. Each strategy has a variant that ends by checking its answer.
If a = 1 there is nothing to divide by, and both strategies leave the same trace.
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from task import Run, Task

ORDERS = {"subtract-first": ("sub", "div"), "divide-first": ("div", "sub")}


def solve(a: Fraction, b: Fraction, c: Fraction,
          order: tuple[str, str]) -> tuple[Fraction, list[str], bool]:
    """The root, the operations done, and whether every number on the way was whole."""
    trace = []
    is_whole = True
    for operation in order:
        if operation == "sub" and b != 0:
            b, c = Fraction(0), c - b
        elif operation == "div" and a != 1:
            a, b, c = Fraction(1), b / a, c / a
        else:
            continue
        trace.append(operation)
        is_whole = is_whole and b.denominator == c.denominator == 1
    return c, trace, is_whole


def runs(a: int, b: int, c: int) -> Iterator[Run]:
    for strategy, order in ORDERS.items():
        root, trace, is_whole = solve(Fraction(a), Fraction(b), Fraction(c), order)
        assert a * root + b == c
        # The solver avoids fractions, and checks one answer in four.
        appeal = 3 if is_whole else 1
        yield Run(strategy, 3 * appeal, "-".join(trace))
        yield Run(strategy, appeal, "-".join([*trace, "check"]))


TASK = Task(
    "Solving ax + b = c", list(ORDERS),
    {f"{a}x+{b}={c}": partial(runs, a, b, c)
     for a, b, c in ((2, 4, 10), (3, 1, 7), (4, 2, 5), (1, 5, 8))},
    {"causes": "[penalty-too-strong, wrong-bias, labels-not-aligned]", "margin": "~-0.13784",
     "C_star": "3", "B_bad": "3"})
