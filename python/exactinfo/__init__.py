"""Correctly rounded entropies and divergences, and proofs about them."""

from . import careful, testing
from ._arrays import cross_entropy, entropy, js, kl, mutual_information
from ._audit import Audit, Graded, audit
from ._cases import Checked, Value, Verification, check, evaluate, verify
from ._core import InputError, UndecidedError
from ._core import version as __version__
from ._elbo import Elbo, elbo, entropy_grad, kl_grad

__all__ = ["Audit", "Checked", "Elbo", "Graded", "InputError", "UndecidedError", "Value",
           "Verification", "__version__", "audit", "careful", "check", "cross_entropy", "elbo",
           "entropy", "entropy_grad", "evaluate", "js", "kl", "kl_grad", "mutual_information",
           "testing", "verify"]
