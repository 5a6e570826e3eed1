"""Correctly rounded entropies and divergences, and proofs about them."""

from ._arrays import cross_entropy, entropy, js, kl
from ._cases import Checked, Value, Verification, check, evaluate, verify
from ._core import InputError, UndecidedError
from ._core import version as __version__

__all__ = ["Checked", "InputError", "UndecidedError", "Value", "Verification", "__version__",
           "check", "cross_entropy", "entropy", "evaluate", "js", "kl", "verify"]
