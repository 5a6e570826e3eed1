"""The rule of timing.hpp, for the peers in Python."""

import math
import time
from collections.abc import Callable
from typing import TypeVar

Result = TypeVar("Result")


def best_seconds(work: Callable[[], Result]) -> tuple[float, Result]:
    """The shortest of the runs that fit in about 0.3 s (at least one), and the result."""
    deadline = time.perf_counter() + 0.3
    best = math.inf
    while True:
        start = time.perf_counter()
        result = work()
        end = time.perf_counter()
        best = min(best, end - start)
        if end >= deadline:
            return best, result
