"""Correctly rounded entropy and KL of arrays, against SciPy's uncertified doubles."""

import sys
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import special, stats

from bench.driver.markdown import duration, print_row, speedup_cells, start_table
from bench.driver.programs import require
from bench.driver.settings import Settings
from bench.timing import best_seconds

Array = NDArray[np.floating[Any]]
SPEEDUPS = {(1, 10**6): 2, (1, 10**7): 2, (10_000, 100): 2, (1, 10): 1}
NEAR_SHAPE = 10_000, 100
LOGITS_SHAPE = 256, 50_000
# For SciPy's errors: relative in float32, and absolute where near-equal laws cancel.
RELATIVE_ERROR = 1e-5
ABSOLUTE_ERROR = 1e-14


def normalised(weights: Array) -> Array:
    rows: Array = weights / weights.sum(axis=-1, keepdims=True)
    return rows


def inputs(seed: int) -> Iterator[tuple[str, list[Array], int | None]]:
    """A name, p or p and q, and the target. Arrays of float32 hold logits."""
    random = np.random.default_rng(seed)
    for shape, speedup in SPEEDUPS.items():
        p, q = (normalised(random.random(shape)) for _ in "pq")
        yield "entropy", [p], speedup
        yield "KL", [p, q], speedup
    p = normalised(random.random(NEAR_SHAPE))
    yield "KL, laws 1e-6 apart", [p, normalised(p * random.normal(1, 1e-6, NEAR_SHAPE))], None
    logits: list[Array] = [random.normal(0, 3, LOGITS_SHAPE).astype(np.float32) for _ in "pq"]
    yield "entropy, float32 logits", logits[:1], None
    yield "KL, float32 logits", logits, None


def run(settings: Settings) -> None:
    sys.path.insert(0, str(settings.build / "python"))
    import exactinfo

    def ours(laws: list[Array], are_logits: bool) -> object:
        if len(laws) == 1:
            return exactinfo.entropy(laws[0], kind="logits" if are_logits else "probs")
        return exactinfo.kl(laws[0], laws[1], kind="logits" if are_logits else "probs")

    def theirs(laws: list[Array], are_logits: bool) -> object:
        return stats.entropy(*(special.softmax(law, axis=-1) if are_logits else law
                               for law in laws), axis=-1)

    start_table(
        "Arrays of floats",
        "Both sides are called from Python and use one thread. exactinfo rounds correctly to "
        "float64. `scipy.stats.entropy` works in the input's type, after `softmax` for logits.",
        ["Quantity", "Rows × length", "exactinfo", "ns an element", "SciPy", "SciPy / exactinfo",
         "Target"])
    for name, laws, speedup in inputs(settings.seed):
        are_logits = laws[0].dtype == np.float32
        seconds, values = best_seconds(lambda: np.asarray(ours(laws, are_logits)))
        peer_seconds, peer_values = best_seconds(lambda: np.asarray(theirs(laws, are_logits)))
        require(np.allclose(values, peer_values, RELATIVE_ERROR, ABSOLUTE_ERROR),
                f"{name}: exactinfo finds {values}, but SciPy finds {peer_values}")
        print_row(name, " × ".join(f"{size:,}" for size in laws[0].shape), duration(seconds),
                  f"{seconds / laws[0].size * 1e9:.1f}", duration(peer_seconds),
                  *speedup_cells(peer_seconds, seconds, speedup))
