"""Cases and certificates, from a path or a mapping, in the form that the library reads."""

import json
import os
import sys
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any

import numpy as np

from . import _core
from ._arrays import stored, widened

Document = str | os.PathLike[str] | Mapping[str, Any]


def _digits(integer: int) -> str:
    """`str` refuses more than 4,300 digits."""
    return str(Decimal(integer))


def _plain(value: object, as_stored: bool = False) -> object:
    """The value in JSON's types. A number that JSON's readers might round or refuse becomes text,
    which is read exactly."""
    if hasattr(value, "__array__"):
        array = widened(stored(value))
        if array.dtype.kind == "f" and array.dtype.itemsize > 8:
            raise _core.InputError(f"a case cannot hold {array.dtype}; use Fractions")
        return _plain(array.tolist(), as_stored=True)
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple | range):
        return [_plain(item, as_stored) for item in value]
    if isinstance(value, float):
        return str(Decimal(value)).lower() if as_stored and np.isfinite(value) else repr(value)
    if isinstance(value, int) and abs(value) > sys.float_info.max:
        return _digits(value)
    if isinstance(value, Fraction):
        denominator = "" if value.denominator == 1 else "/" + _digits(value.denominator)
        return _digits(value.numerator) + denominator
    if isinstance(value, Decimal | os.PathLike):
        return str(value)
    if value is None or isinstance(value, str | int):
        return value
    raise _core.InputError(f"a case cannot hold an object of type {type(value).__name__}")


def encode(document: Document) -> tuple[str, str | None]:
    if isinstance(document, Mapping):
        return "<dict>", json.dumps(_plain(document))
    return os.fspath(document), None
