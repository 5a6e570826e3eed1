"""Correctly rounded entropies and divergences, and proofs about them."""

from . import careful, testing
from ._arrays import Distances, cross_entropy, distances, entropy, js, kl, mutual_information
from ._audit import Audit, Graded, audit
from ._cases import Checked, Value, Verification, check, evaluate, report, verify
from ._core import InputError, UndecidedError
from ._core import version as __version__
from ._elbo import Elbo, elbo, entropy_grad, kl_grad
from ._gradient import Gradient

__all__ = ["Audit", "Checked", "Distances", "Elbo", "Graded", "Gradient", "InputError",
           "UndecidedError", "Value", "Verification", "__version__", "audit", "careful", "check",
           "cross_entropy", "distances", "elbo", "entropy", "entropy_grad", "evaluate", "js", "kl",
           "kl_grad", "mutual_information", "report", "testing", "verify"]
