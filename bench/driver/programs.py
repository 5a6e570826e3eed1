"""Runs either side, and reads the line of JSON in which it reports."""

import json
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from bench.driver.settings import ROOT, Settings

Command = Sequence[str | Path]


class Failure(Exception):
    """A program failed, or two results disagree: the timings then mean nothing."""


@dataclass(frozen=True)
class Result:
    seconds: float
    verdict: str | None
    values: list[float]


def compiled(settings: Settings, name: str) -> Command:
    return [settings.build / "bench" / name]


def python_peer(name: str) -> Command:
    return [sys.executable, "-m", f"bench.peers.{name}"]


def execute(command: Command, limit: float | None = None) -> str:
    """The command's standard output. Raises subprocess.TimeoutExpired after `limit` seconds."""
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=limit)
    if done.returncode != 0:
        raise Failure(f"{' '.join(map(str, command))} exited with {done.returncode}\n"
                      f"{done.stdout}{done.stderr}")
    return done.stdout


def measure(command: Command, limit: float | None = None) -> Result:
    line = json.loads(execute(command, limit))
    return Result(line["seconds"], line.get("verdict"), [float(v) for v in line.get("values", [])])


def peak_mebibytes(settings: Settings, command: Command) -> float:
    # GNU time, since a direct child would inherit the interpreter's own peak.
    report = settings.scratch / "peak-memory"
    execute(["time", "--format", "%M", "--output", report, *command])
    return int(report.read_text()) / 1024


def require(condition: bool, message: str) -> None:
    if not condition:
        raise Failure(message)
