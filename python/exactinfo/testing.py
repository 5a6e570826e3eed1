"""Assertions for a user's own tests."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from . import _core
from ._arrays import as_floats, stored, stored_type, type_name, widened
from ._elbo import GRADIENTS, Elbo
from ._gradient import Gradient

TERMS = ("loss", "reconstruction", "rate")


def _assert_close(name: str, got: ArrayLike, reference: ArrayLike, summands: ArrayLike,
                  ulps: float, atol: float, dtype: DTypeLike | None) -> None:
    epsilon, least, overflow = _core.resolution(
        stored_type(got) if dtype is None else type_name(dtype))
    values, truth = (widened(as_floats(name, data)).astype(np.float64)
                     for data in (got, reference))
    if values.shape != truth.shape:
        raise AssertionError(f"{name} has shape {values.shape}, but should have {truth.shape}")
    with np.errstate(invalid="ignore"):
        sizes = np.maximum(np.abs(truth), summands)
        allowed = np.maximum(atol, ulps * np.maximum(epsilon * sizes, least))
        fine = (values == truth) | (np.isfinite(truth) & (np.abs(values - truth) <= allowed))
        fine |= np.isinf(values) & (np.sign(values) * truth >= overflow)
    if not fine.all():
        first = tuple(np.argwhere(~fine)[0].tolist())
        raise AssertionError(
            f"{name}{list(first) or ''} is {values[first]}, but should be {truth[first]} within "
            f"{allowed[first]:.3g}; {np.count_nonzero(~fine)} of {fine.size} entries differ")
    if name.startswith("grad") and atol == 0 and truth.any() and (allowed >= np.abs(truth)).all():
        raise _core.UndecidedError(f"rounding could hide all of {name}; test it in a wider type")


def _assert_gradient(got: ArrayLike, reference: Gradient, ulps: float, atol: float,
                     dtype: DTypeLike | None) -> None:
    summands = reference.summands
    if summands is not None:
        return _assert_close("gradient", got, reference, summands, ulps, atol, dtype)
    try:
        _assert_close("gradient", got, reference, 0, ulps, atol, dtype)
    except AssertionError as difference:
        if atol > 0 or stored(got).shape != reference.shape:
            raise
        raise _core.UndecidedError(
            "the reference was changed after it was computed, so rounding cannot be told from a "
            f"fault; change `got` instead, or give atol. {difference}") from None


def assert_matches(got: ArrayLike | Mapping[str, Any], reference: ArrayLike | Elbo, *,
                   ulps: float = 4, atol: float = 0, dtype: DTypeLike | None = None) -> None:
    """Raises AssertionError unless `got` is within `ulps` epsilons of its type of the reference.

    Against an Elbo, `got` maps the names of its terms to values, and each is graded apart.
    """
    if not isinstance(reference, Elbo):
        if isinstance(got, Mapping):
            raise _core.InputError("a mapping of terms can only be compared with an Elbo")
        if isinstance(reference, Gradient):
            return _assert_gradient(got, reference, ulps, atol, dtype)
        return _assert_close("got", got, reference, 0, ulps, atol, dtype)
    if not isinstance(got, Mapping) or not got or (
            "loss" in got and not got.keys() >= set(TERMS)):
        raise _core.InputError("give a dict of terms, with 'reconstruction' and 'rate' beside "
                               "'loss', since a large term hides an error in a small one")
    for name, value in got.items():
        truth = getattr(reference, name) if name in TERMS + GRADIENTS else None
        if truth is None:
            raise _core.InputError(f"the reference has no {name!r}; gradients need grad=True")
        _assert_close(name, value, truth, reference.summands.get(name, 0), ulps, atol, dtype)
