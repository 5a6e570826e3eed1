"""Grades a function on the suite of hard inputs."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import DTypeLike

from . import _core
from ._arrays import Kind, type_name

Function = Literal["entropy", "cross_entropy", "kl", "js"]
Row = list[float]


@dataclass(frozen=True)
class Graded:
    """One input and the answer to it. `q` is None for an entropy."""

    p: Row
    q: Row | None
    got: float
    passed: bool
    truth: float
    roundings: float
    cause: str | None


@dataclass(frozen=True)
class Audit:
    """True if every input passed. `worst` has the worst of each family, shrunk if it failed."""

    worst: dict[str, Graded]

    @property
    def failures(self) -> dict[str, Graded]:
        return {family: one for family, one in self.worst.items() if not one.passed}

    def __bool__(self) -> bool:
        return not self.failures

    def __str__(self) -> str:
        lines = [f"{len(self.failures)} of {len(self.worst)} families of inputs failed"]
        for family, one in self.failures.items():
            rows = ", ".join(np.array2string(np.array(row), separator=", ", threshold=8,
                                             floatmode="unique")
                             for row in (one.p, one.q) if row is not None)
            lines.append(f"{family}: {rows} gives {one.got}, not {one.truth}"
                         + (f" (likely {one.cause})" if one.cause else ""))
        return "\n".join(lines)


@dataclass(frozen=True)
class _Examiner:
    function: Callable[..., Any]
    signature: tuple[str, str, str]
    mark: float

    def grade(self, p: Row, q: Row) -> Graded:
        name, _, dtype = self.signature
        rows = [p] if name == "entropy" else [p, q]
        with np.errstate(all="ignore"):
            arrays = [np.array(row, dtype.replace("bfloat16", "float32")) for row in rows]
            try:
                got = float(self.function(*arrays))
            except Exception as error:
                raise error from RuntimeError(f"the input was {arrays}")
        return Graded(p, None if name == "entropy" else q, got,
                      *_core.grade(self.signature, p, q, got, self.mark))

    def without(self, failed: Graded, start: int, stop: int) -> Graded | None:
        """The same failure with some entries left out, if it still is one."""
        p, q = (_core.renormalised(row[:start] + row[stop:], self.signature)
                for row in (failed.p, failed.q or failed.p))
        if p is None or q is None or len(p) < 2:
            return None
        smaller = self.grade(p, q)
        return None if smaller.passed or smaller.cause != failed.cause else smaller

    def shrunk(self, graded: Graded) -> Graded:
        width = len(graded.p) // 2
        # Past this many pieces, a long row that fails only as a whole is not worth more calls.
        while not graded.passed and width > 0 and len(graded.p) <= 16 * width:
            trials = (self.without(graded, start, start + width)
                      for start in range(0, len(graded.p), width))
            smaller = next(filter(None, trials), None)
            graded, width = (smaller, len(smaller.p) // 2) if smaller else (graded, width // 2)
        return graded


def audit(fn: Callable[..., Any], function: Function, *, kind: Kind = "probs",
          dtype: DTypeLike = "float64", seed: int = 1,
          mark: float = _core.default_pass_mark) -> Audit:
    """Calls `fn(p)` or `fn(p, q)` on one row at a time. It is to return one number, in nats."""
    if not 0 <= seed < 2**64:
        raise _core.InputError("seed must be from 0 to 2^64 - 1")
    examiner = _Examiner(fn, (function, kind, type_name(dtype)), mark)
    families: dict[str, list[Graded]] = {}
    for family, p, q in _core.hard_inputs(examiner.signature, seed):
        families.setdefault(family, []).append(examiner.grade(p, q))
    return Audit({family: examiner.shrunk(max(graded, key=lambda g: (not g.passed, g.roundings)))
                  for family, graded in families.items()})
