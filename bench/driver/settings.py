"""What a suite is told about the run."""

from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Settings:
    build: Path
    scratch: Path
    seed: int
    prover_limit: float
    whole_loop: bool
