"""Runs the command as a user would: `verify` and then `check`, each a process on one thread."""

import json
import math
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

from bench.driver.instances import Case, write_case
from bench.driver.programs import require
from bench.driver.settings import Settings

# A claim may be refuted or left undecided. A crash or a faulty case is neither.
ANSWERS = 0, 1, 3


@dataclass(frozen=True)
class Bounds:
    lower: float
    upper: float

    def __str__(self) -> str:
        return f"{self.upper:.5g}" if self.is_tight() else f"{self.lower:.5g} to {self.upper:.5g}"

    def is_tight(self) -> bool:
        return math.isclose(self.lower, self.upper, rel_tol=1e-12, abs_tol=1e-15)


@dataclass(frozen=True)
class Certified:
    verify_seconds: float
    check_seconds: float
    peak_bytes: int
    certificate_bytes: int
    values: list[Bounds]
    complete: bool

    @property
    def seconds(self) -> float:
        return self.verify_seconds + self.check_seconds


def timed(settings: Settings, arguments: list[str | Path],
          allowed: tuple[int, ...]) -> tuple[float, int]:
    """The seconds and peak memory of one process."""
    report = settings.scratch / "peak-memory"
    start = time.perf_counter()
    done = subprocess.run(["time", "--quiet", "--format", "%M", "--output", report,
                           settings.build / "exactinfo", *arguments, "--threads", "1"],
                          capture_output=True, text=True)
    seconds = time.perf_counter() - start
    require(done.returncode in allowed,
            f"{arguments[0]} exited with {done.returncode}\n{done.stdout}{done.stderr}")
    return seconds, int(report.read_text()) * 1024


def certify(settings: Settings, case: Case, quantities: list[str], limit: float) -> Certified:
    """Asks for these quantities and no statement. The limit is on `verify` alone."""
    path = write_case(settings, case | {"check": [], "claims": [f"{q} > 0" for q in quantities]})
    folder = settings.scratch / "certificates"
    certificate = folder / path.name
    certificate.unlink(missing_ok=True)
    verify_seconds, verify_peak = timed(
        settings, ["verify", path, "--out", folder, "--time-limit", str(limit)], ANSWERS)
    check_seconds, check_peak = timed(settings, ["check", certificate], (0,))
    written = json.loads(certificate.read_text())
    values = [statement["values"]["left"] for statement in written["statements"]]
    return Certified(verify_seconds, check_seconds, max(verify_peak, check_peak),
                     certificate.stat().st_size,
                     [Bounds(float(value["lower"]), float(value["upper"])) for value in values],
                     all(written["evidence"]["latents"][q]["complete"] for q in quantities))
