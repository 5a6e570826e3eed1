from typing import Any

import numpy as np
from numpy.typing import NDArray

_Document = tuple[str, str | None]
_Limits = tuple[int | None, float | None]

version: str


class InputError(ValueError):
    ...


class UndecidedError(ArithmeticError):
    ...


def divergences(symbol: str, p: NDArray[Any], q: NDArray[Any], p_kind: str, q_kind: str, axis: int,
                unit: str, out_dtype: str, /) -> NDArray[np.floating[Any]]: ...
def verify(case: _Document, limits: _Limits, /) -> str: ...
def find_rejection(certificate: _Document, limits: _Limits, /) -> str | None: ...
def evaluate(case: _Document, expression: str, digits: int | None, limits: _Limits, /) -> str: ...
