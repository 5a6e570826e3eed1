"""The ELBO of a batch, and gradients, correctly rounded."""

from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _core
from ._arrays import (Kind, Kinds, Rounded, as_float, as_floats, example_weights, kind_pair,
                      type_name)
from ._gradient import Gradient

Floats = NDArray[np.floating[Any]]
GRADIENTS = ("grad_q", "grad_r", "grad_log_g")


@dataclass(frozen=True)
class Elbo:
    """The gradients are None unless they were asked for."""

    loss: Rounded
    reconstruction: Rounded
    rate: Rounded
    grad_q: Floats | None = None
    grad_r: Floats | None = None
    grad_log_g: Floats | None = None
    #: For the rate, the loss and the gradients, roughly the size of what is added to get an entry.
    summands: dict[str, Floats] = field(default_factory=dict, repr=False)


def elbo(q: ArrayLike, r: ArrayLike | None, log_g: ArrayLike, *, beta: float, kind: Kinds,
         weights: ArrayLike | None = None, reduction: Literal["mean", "sum", "none"] = "mean",
         grad: bool = False, out_dtype: DTypeLike = "float64") -> Elbo:
    """reconstruction + beta * rate of arrays of shape (N, K), in nats. `r=None` is uniform."""
    q_kind, r_kind = kind_pair(kind)
    beta = as_float("beta", beta)
    q = as_floats("q", q)
    if r is None:
        r, r_kind = np.broadcast_to(1.0, q.shape), "weights"
    shares = example_weights(q, weights)
    terms, gradients = _core.elbo(q, as_floats("r", r), as_floats("log_g", log_g), (q_kind, r_kind),
                                  shares.tolist(), beta, reduction, grad, type_name(out_dtype))
    loss, reconstruction, rate = (term if reduction == "none" else term[0] for term in terms)
    # The rate is a difference of two means of logs, each about log K in size.
    size = {"mean": np.float64(1), "sum": shares.sum(), "none": shares}[reduction]
    size = size * (1 + 2 * np.log(q.shape[1]))
    summands: dict[str, Any] = {"rate": size, "loss": beta * size}
    if not grad:
        return Elbo(loss, reconstruction, rate, summands=summands)
    of_q, of_r, of_g = (values.reshape(q.shape) for values, _ in gradients)
    summands |= {name: sizes.reshape(q.shape) for name, (_, sizes) in zip(GRADIENTS, gradients)}
    return Elbo(loss, reconstruction, rate, of_q, of_r, of_g, summands)


def _rate_gradients(p: ArrayLike, q: ArrayLike | None, axis: int, kind: Kinds,
                    out_dtype: DTypeLike) -> list[tuple[Floats, Floats]]:
    """The entries and summands for p, and for q. KL is an ELBO with nothing to reconstruct."""
    first = np.moveaxis(as_floats("p", p), axis, -1)
    rows = first.reshape(-1, first.shape[-1])
    if q is not None:
        q = np.moveaxis(as_floats("q", q), axis, -1)
        if q.shape != first.shape:
            raise _core.InputError("p and q must have one shape")
        q = q.reshape(rows.shape)
    result = elbo(rows, q, np.zeros(rows.shape), beta=1, kind=kind, reduction="sum", grad=True,
                  out_dtype=out_dtype)

    def laid_out(flat: ArrayLike) -> Floats:
        return np.moveaxis(np.reshape(flat, first.shape), -1, axis)

    return [(laid_out(getattr(result, name)), laid_out(result.summands[name]))
            for name in ("grad_q", "grad_r")]


def kl_grad(p: ArrayLike, q: ArrayLike, *, axis: int = -1, kind: Kinds = "logits",
            out_dtype: DTypeLike = "float64") -> tuple[Gradient, Gradient]:
    """The gradients of each row's KL(p || q) with respect to the logits of p, and of q."""
    of_p, of_q = _rate_gradients(p, q, axis, kind, out_dtype)
    return Gradient.of(*of_p), Gradient.of(*of_q)


def entropy_grad(p: ArrayLike, *, axis: int = -1, kind: Kind = "logits",
                 out_dtype: DTypeLike = "float64") -> Gradient:
    """The gradient of each row's entropy with respect to its logits."""
    entries, summands = _rate_gradients(p, None, axis, kind, out_dtype)[0]
    return Gradient.of(0 - entries, summands)  # A minus sign alone would make zeros negative.
