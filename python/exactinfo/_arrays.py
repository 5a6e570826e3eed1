"""Correctly rounded entropies and divergences of the rows of arrays."""

from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _core

Kind = Literal["probs", "weights", "logits", "log_probs"]
Kinds = Kind | tuple[Kind, Kind]
Unit = Literal["nats", "bits"]
Rounded = np.floating[Any] | NDArray[np.floating[Any]]

LARGEST_EXACT_INTEGER = 2**53


def _as_floats(name: str, data: ArrayLike) -> NDArray[Any]:
    """The same numbers. An array of floats in native byte order is not copied."""
    if isinstance(data, np.ma.MaskedArray):
        raise _core.InputError(f"{name} is a masked array; fill it with 0, or with -inf for logs")
    array = np.asarray(data)
    if array.dtype.kind in "biu":
        if max(int(array.max(initial=0)), -int(array.min(initial=0))) > LARGEST_EXACT_INTEGER:
            raise _core.InputError(f"{name} has an integer past 2^53, which a float cannot hold")
        return array.astype(np.float64)
    return array if array.dtype.isnative else array.astype(array.dtype.newbyteorder("="))


def _divergences(symbol: str, p: ArrayLike, q: ArrayLike, axis: int, kind: Kinds, unit: Unit,
                 out_dtype: DTypeLike) -> Rounded:
    p_kind, q_kind = (kind, kind) if isinstance(kind, str) else kind
    first = _as_floats("p", p)
    second = first if q is p else _as_floats("q", q)
    type_name = out_dtype if isinstance(out_dtype, str) else np.dtype(out_dtype).name
    result: Rounded = _core.divergences(symbol, first, second, p_kind, q_kind, axis, unit,
                                        type_name)[()]
    return result


def entropy(p: ArrayLike, *, axis: int = -1, kind: Kind = "probs", unit: Unit = "nats",
            out_dtype: DTypeLike = "float64") -> Rounded:
    """H(p) = -Σ p log p for each row along `axis`, correctly rounded to `out_dtype`."""
    return _divergences("H", p, p, axis, (kind, kind), unit, out_dtype)


def cross_entropy(p: ArrayLike, q: ArrayLike, *, axis: int = -1, kind: Kinds = "probs",
                  unit: Unit = "nats", out_dtype: DTypeLike = "float64") -> Rounded:
    """-Σ p log q for each row along `axis`, correctly rounded to `out_dtype`."""
    return _divergences("CE", p, q, axis, kind, unit, out_dtype)


def kl(p: ArrayLike, q: ArrayLike, *, axis: int = -1, kind: Kinds = "probs", unit: Unit = "nats",
       out_dtype: DTypeLike = "float64") -> Rounded:
    """KL(p || q) = Σ p log(p/q) for each row along `axis`, correctly rounded to `out_dtype`."""
    return _divergences("KL", p, q, axis, kind, unit, out_dtype)


def js(p: ArrayLike, q: ArrayLike, *, axis: int = -1, kind: Kinds = "probs", unit: Unit = "nats",
       out_dtype: DTypeLike = "float64") -> Rounded:
    """The Jensen-Shannon divergence, not its square root, correctly rounded like `kl`."""
    return _divergences("JS", p, q, axis, kind, unit, out_dtype)
