"""Correctly rounded entropy and KL of arrays, against SciPy's doubles and Arb's enclosures."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import special, stats

from bench.driver.markdown import duration, print_row, speedup_cells, start_table
from bench.driver.programs import compiled, execute, measure, peak_mebibytes, require
from bench.driver.settings import Settings
from bench.timing import best_seconds

Array = NDArray[np.floating[Any]]
SHAPES = (1, 10**6), (1, 10**7), (10_000, 100)
NEAR_SHAPE = 10_000, 100
LOGITS_SHAPE = 256, 50_000
# For SciPy's errors: relative in float32, and absolute where near-equal laws cancel.
RELATIVE_ERROR = 1e-5
ABSOLUTE_ERROR = 1e-14
SCIPY_SCRIPT = """
import sys, numpy, scipy.special, scipy.stats
laws = [numpy.load(path, "r") for path in sys.argv[2:]]
if sys.argv[1] == "logits":
    laws = [scipy.special.softmax(law, axis=-1) for law in laws]
print(*scipy.stats.entropy(*laws, axis=-1), sep="\\n")
"""


@dataclass(frozen=True)
class Job:
    """p, or p and q, with the speed-ups that are the targets."""

    name: str
    laws: list[Array]
    over_scipy: int | None
    over_arb: int | None

    @property
    def kind(self) -> str:
        return "logits" if self.laws[0].dtype == np.float32 else "probs"

    @property
    def function(self) -> str:
        return "entropy" if len(self.laws) == 1 else "kl"

    def cells(self) -> list[str]:
        return [self.name, " × ".join(f"{size:,}" for size in self.laws[0].shape)]


def normalised(weights: Array) -> Array:
    rows: Array = weights / weights.sum(axis=-1, keepdims=True)
    return rows


def jobs(seed: int) -> Iterator[Job]:
    random = np.random.default_rng(seed)
    for shape in *SHAPES, (1, 10):
        p, q = (normalised(random.random(shape)) for _ in "pq")
        targets = (2, 30) if shape in SHAPES else (1, None)
        yield Job("entropy", [p], *targets)
        yield Job("KL", [p, q], *targets)
    p = normalised(random.random(NEAR_SHAPE))
    q = normalised(p * random.normal(1, 1e-6, NEAR_SHAPE))
    yield Job("KL, laws 1e-6 apart", [p, q], None, 10)
    logits: list[Array] = [random.normal(0, 3, LOGITS_SHAPE).astype(np.float32) for _ in "pq"]
    yield Job("entropy, float32 logits", logits[:1], None, 10)
    yield Job("KL, float32 logits", logits, None, 10)


def through_python(settings: Settings) -> None:
    sys.path.insert(0, str(settings.build / "python"))
    import exactinfo

    start_table(
        "Arrays of floats, through Python",
        "Each side uses one thread. exactinfo rounds correctly to float64. `scipy.stats.entropy` "
        "works in the input's type, after `softmax` for logits. Arb is called from C++, at 128 "
        "bits, and the middles of its balls round to our results. The AVX2 kernels are timed from "
        "C++, on the long rows of probabilities.",
        ["Quantity", "Rows × length", "exactinfo", "ns an element", "SciPy / exactinfo", "Target",
         "Arb / exactinfo", "Target", "SciPy / AVX2 alone", "Target"])
    for job in jobs(settings.seed):
        ours = getattr(exactinfo, job.function)
        seconds, values = best_seconds(lambda: np.asarray(ours(*job.laws, kind=job.kind)))
        scipy_seconds, scipy_values = best_seconds(lambda: np.asarray(stats.entropy(
            *(special.softmax(law, axis=-1) if job.kind == "logits" else law for law in job.laws),
            axis=-1)))
        require(np.allclose(values, scipy_values, RELATIVE_ERROR, ABSOLUTE_ERROR),
                f"{job.name}: exactinfo finds {values}, but SciPy finds {scipy_values}")
        paths = [settings.scratch / name for name in "pq"[:len(job.laws)]]
        for path, law in zip(paths, job.laws):
            law.astype(np.float64).tofile(path)
        length = str(job.laws[0].shape[1])
        arb = measure([*compiled(settings, "arb-rows"), length, job.kind, *paths])
        narrow = job.over_scipy == 2 and execute(
            [*compiled(settings, "kernels"), "AVX2", length, *paths])
        require(values.tolist() == arb.values, f"{job.name}: exactinfo and Arb disagree")
        print_row(*job.cells(), duration(seconds), f"{seconds / job.laws[0].size * 1e9:.1f}",
                  *speedup_cells(scipy_seconds, seconds, job.over_scipy),
                  *speedup_cells(arb.seconds, seconds, job.over_arb),
                  *(speedup_cells(scipy_seconds, float(narrow), 1) if narrow else ("", "")))


def through_the_command(settings: Settings) -> None:
    start_table(
        "Arrays of floats, through the command",
        "Whole processes, from .npy files to printed numbers: `exactinfo reference`, and a script "
        "that maps the files and calls SciPy. Peak memory counts the pages of the mapped files.",
        ["Quantity", "Rows × length", "exactinfo", "SciPy / exactinfo", "Target", "Files",
         "Peak memory"])
    for job in jobs(settings.seed):
        paths = [settings.scratch / f"{name}.npy" for name in "pq"[:len(job.laws)]]
        for path, law in zip(paths, job.laws):
            np.save(path, law)
        ours = [settings.build / "exactinfo", "reference", job.function, "--kind", job.kind]
        command = [*map(str, ours), *map(str, paths)]
        seconds, _ = best_seconds(lambda: execute(command))
        peer, _ = best_seconds(
            lambda: execute([sys.executable, "-c", SCIPY_SCRIPT, job.kind, *map(str, paths)]))
        print_row(*job.cells(), duration(seconds), *speedup_cells(peer, seconds, job.over_scipy),
                  f"{sum(law.nbytes for law in job.laws) / 2**20:.0f} MiB",
                  f"{peak_mebibytes(settings, command):.0f} MiB")


def run(settings: Settings) -> None:
    through_python(settings)
    through_the_command(settings)
