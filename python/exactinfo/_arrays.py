"""Correctly rounded entropies and divergences of the rows of arrays."""

import math
import sys
from collections.abc import Hashable
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _core

Kind = Literal["probs", "weights", "logits", "log_probs"]
Kinds = Kind | tuple[Kind, Kind]
Unit = Literal["nats", "bits"]
Rounded = np.floating[Any] | NDArray[np.floating[Any]]

LARGEST_EXACT_INTEGER = 2**53
BFLOAT16 = np.dtype("V2")


def stored(data: Any) -> NDArray[Any]:
    """An array or a CPU tensor, in place. A bfloat16 is two opaque bytes."""
    torch = sys.modules.get("torch")
    if torch is not None and isinstance(data, torch.Tensor):
        data = data.detach().resolve_neg()
        if data.dtype == torch.bfloat16:
            data = data.view(torch.int16).numpy().view(BFLOAT16)
    array = np.asarray(data)
    # NumPy works out a dtype's own `name` in Python, which costs as much as a short row.
    return array.view(BFLOAT16) if array.dtype.type.__name__ == "bfloat16" else array


def widened(array: NDArray[Any]) -> NDArray[Any]:
    """The same numbers in a type that NumPy can compute with."""
    if array.dtype != BFLOAT16:
        return array
    return np.asarray(array.view(np.uint16).astype(np.uint32) << np.uint32(16)).view(np.float32)


def stored_type(data: ArrayLike) -> str:
    dtype = stored(data).dtype
    return "bfloat16" if dtype == BFLOAT16 else dtype.name if dtype.kind == "f" else "float64"


def type_name(dtype: DTypeLike) -> str:
    return dtype if isinstance(dtype, str) else np.dtype(dtype).name


def kind_pair(kind: Kinds) -> tuple[Kind, Kind]:
    return (kind, kind) if isinstance(kind, str) else kind


def _extreme_integers(data: ArrayLike, array: NDArray[Any]) -> list[int]:
    """Integers of the data, among which is one past 2^53 if there is any."""
    if array.dtype.kind in "iu":
        return [int(array.max(initial=0)), int(array.min(initial=0))]
    # NumPy rounds an integer that stands beside a float, and keeps a huge one as an object.
    may_be_rounded = isinstance(data, list | tuple) and array.dtype == np.float64 and (
        np.abs(array) >= LARGEST_EXACT_INTEGER).any()
    if not may_be_rounded and array.dtype.kind != "O":
        return []
    entries = np.array(data, object).flat
    return [int(entry) for entry in entries if isinstance(entry, int | np.integer)]


def as_floats(name: str, data: ArrayLike) -> NDArray[Any]:
    """The same numbers. An array of floats in native byte order is not copied."""
    if isinstance(data, np.ma.MaskedArray):
        raise _core.InputError(f"{name} is a masked array; fill it with 0, or with -inf for logs")
    array = stored(data)
    if any(abs(integer) > LARGEST_EXACT_INTEGER for integer in _extreme_integers(data, array)):
        raise _core.InputError(f"{name} has an integer past 2^53, which a float cannot hold")
    if array.dtype.kind in "biu":
        return array.astype(np.float64)
    if array.dtype == BFLOAT16:
        return array
    if array.dtype.char not in "efd":
        raise _core.InputError(
            f"{name} has dtype {array.dtype}; it must hold integers, float16, float32 or float64")
    # The character alone names the type in native byte order.
    return array.view(array.dtype.char) if array.dtype.isnative else array.astype(array.dtype.char)


def as_float(name: str, number: ArrayLike) -> float:
    """The same number. `float` alone would round a Fraction or a large integer in silence."""
    array = as_floats(name, number)
    if array.ndim != 0:
        raise _core.InputError(f"{name} must be one number")
    return float(widened(array))


def example_weights(q: NDArray[Any], weights: ArrayLike | None) -> NDArray[np.float64]:
    given = as_floats("weights", np.ones(q.shape[:1]) if weights is None else weights)
    if given.ndim != 1:
        raise _core.InputError("q must have shape (N, K), and weights shape (N)")
    return widened(given).astype(np.float64)


def _divergences(symbol: str, p: ArrayLike, q: ArrayLike, axis: int, kind: Kinds, unit: Unit,
                 out_dtype: DTypeLike) -> Rounded:
    p_kind, q_kind = kind_pair(kind)
    first = as_floats("p", p)
    second = first if q is p else as_floats("q", q)
    result: Rounded = _core.divergences(symbol, first, second, p_kind, q_kind, axis, unit,
                                        type_name(out_dtype))[()]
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


def mutual_information(joint: ArrayLike, *, conditional: bool = False,
                       kind: Kind = "probs", unit: Unit = "nats",
                       out_dtype: DTypeLike = "float64") -> Rounded:
    """I(A;B) of each joint[..., a, b], or if conditional, I(A;B|C) of each joint[..., a, b, c]."""
    array = as_floats("joint", joint)
    axes = 3 if conditional else 2
    if array.ndim < axes or array.size == 0:
        raise _core.InputError(f"joint has shape {array.shape}, but needs {axes} axes with entries")
    sizes = array.shape[-axes:]
    values = _core.informations(array.reshape(-1, math.prod(sizes)), (*sizes, 1)[:3], kind, unit,
                                type_name(out_dtype))
    result: Rounded = values.reshape(array.shape[:-axes])[()]
    return result


class Distances(NamedTuple):
    weak: np.floating[Any]
    strong: np.floating[Any]


def _numbered(name: str, labels: Any) -> list[int]:
    """Equal labels get one number. A list is not made an array, which could merge some."""
    items = labels if isinstance(labels, list | tuple) else np.atleast_1d(stored(labels)).tolist()
    items = [item.item() if hasattr(item, "item") else item for item in items]
    if any(not isinstance(item, Hashable) or item != item for item in items):
        raise _core.InputError(f"{name} must have one hashable label an example, and no NaN")
    numbers: dict[Hashable, int] = {}
    return [numbers.setdefault(item, len(numbers)) for item in items]


def distances(q: ArrayLike, strategy: ArrayLike, inputs: ArrayLike, *, kind: Kind = "probs",
              weights: ArrayLike | None = None, unit: Unit = "nats",
              out_dtype: DTypeLike = "float64") -> Distances:
    """d_weak and d_strong of an encoder q[N, K], given the strategy and input of each example."""
    rows = as_floats("q", q)
    return Distances(*_core.distances(
        rows, kind, _numbered("strategy", strategy), _numbered("inputs", inputs),
        example_weights(rows, weights).tolist(), unit, type_name(out_dtype)))
