"""Plain NumPy that passes `audit`, for one row of logits or log-probabilities."""

import numpy as np
from numpy.typing import ArrayLike, NDArray


def log_softmax(logits: ArrayLike) -> NDArray[np.float64]:
    """The largest weight stays out of the sum, so that a confident row keeps its small terms."""
    shifted = np.array(logits, np.float64)
    shifted -= shifted.max()
    others = np.exp(np.delete(shifted, shifted.argmax()))
    shifted -= np.log1p(others.sum())
    return shifted


def cross_entropy(p: ArrayLike, q: ArrayLike) -> float:
    own, other = log_softmax(p), log_softmax(q)
    live = own > -np.inf
    return float(-np.sum(np.exp(own[live]) * other[live]))


def entropy(p: ArrayLike) -> float:
    return cross_entropy(p, p)


def kl(p: ArrayLike, q: ArrayLike) -> float:
    """Adds p log(p/q) - p + q, which is never negative, so no two terms cancel."""
    own, other = log_softmax(p), log_softmax(q)
    with np.errstate(invalid="ignore", over="ignore"):
        ratio = own - other
        near = np.exp(own) * (ratio + np.expm1(-ratio))
        far = np.where(own > -np.inf, np.exp(own) * (ratio - 1), 0) + np.exp(other)
    return float(np.where(np.abs(ratio) < 1, near, far).sum())


def js(p: ArrayLike, q: ArrayLike) -> float:
    """Half the KL of each law from their mean, which stays in the log domain."""
    own, other = log_softmax(p), log_softmax(q)
    with np.errstate(invalid="ignore", over="ignore"):
        near = own + np.log1p(np.expm1(other - own) / 2)
        mean = np.where(np.abs(other - own) < 1, near, np.logaddexp(own, other) - np.log(2))
    return (kl(own, mean) + kl(other, mean)) / 2
