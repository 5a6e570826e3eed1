"""Prints docs/library-audit.md. It needs exactinfo, SciPy, scikit-learn and PyTorch."""

import importlib
from collections.abc import Callable
from typing import Any, Literal

import exactinfo
import numpy as np

# By name, so that the type checker needs none of them.
scipy, special, stats, sklearn, metrics, torch = map(importlib.import_module, [
    "scipy", "scipy.special", "scipy.stats", "sklearn", "sklearn.metrics", "torch"])

Function = Literal["entropy", "cross_entropy", "kl"]
Kind = Literal["probs", "weights", "logits", "log_probs"]


def on_tensors(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *rows: function(*map(torch.from_numpy, rows))


def log_loss(p: Any, q: Any) -> Any:
    """A soft target, as one weighted sample for each class."""
    return metrics.log_loss(np.arange(len(p)), np.tile(q, (len(p), 1)), sample_weight=p)


def categorical(logits: Any) -> Any:
    return torch.distributions.Categorical(logits=logits)


SUBJECTS: list[tuple[str, Function, Kind, Callable[..., Any]]] = [
    ("scipy.stats.entropy(p)", "entropy", "weights", stats.entropy),
    ("scipy.stats.entropy(p, q)", "kl", "weights", stats.entropy),
    ("scipy.special.kl_div", "kl", "probs", lambda p, q: special.kl_div(p, q).sum()),
    ("sklearn.metrics.log_loss", "cross_entropy", "probs", log_loss),
    ("torch Categorical.entropy", "entropy", "logits",
     on_tensors(lambda p: categorical(p).entropy())),
    ("torch kl_divergence", "kl", "logits",
     on_tensors(lambda p, q: torch.distributions.kl_divergence(categorical(p), categorical(q)))),
    ("torch cross_entropy", "cross_entropy", "logits",
     on_tensors(lambda p, q: torch.nn.functional.cross_entropy(q, p.softmax(0)))),
    ("exactinfo.careful.kl", "kl", "logits", exactinfo.careful.kl),
]


def describe(report: exactinfo.Audit) -> str:
    return ", ".join(family + (f" (`{one.cause}`)" if one.cause else "")
                     for family, one in report.failures.items()) or "none"


def main() -> None:
    print(f"""# An audit of libraries

The families of [hard inputs](auditing.md) on which each function misses the default pass mark, with
the likely cause. The versions are SciPy {scipy.__version__}, scikit-learn {sklearn.__version__} and
PyTorch {torch.__version__}. `python3 tools/audit_libraries.py` prints this page.

| Function | Takes | Fails in float64 | Fails in float32 |
|---|---|---|---|""")
    for name, function, kind, subject in SUBJECTS:
        cells = [describe(exactinfo.audit(subject, function, kind=kind, dtype=dtype))
                 for dtype in ("float64", "float32")]
        print(f"| `{name}` | {kind} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
