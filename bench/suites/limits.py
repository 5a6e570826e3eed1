"""How soon after a time limit of two seconds a run ends, and in how much memory."""

import json
import random
import subprocess
import time

from bench.driver.markdown import duration, print_row, start_table, target
from bench.driver.programs import execute, require
from bench.driver.settings import Settings

LIMIT_SECONDS = 2
MOST_SECONDS = 4
MOST_MEBIBYTES = 2048
UNDECIDED = 3

# Inputs, outputs, labels, measure, graph.
SIZES = [
    (2, 20, 2, "graph-tv", "complete"), (2, 19, 2, "graph-tv", "complete"),
    (2, 19, 2, "mdl", "complete"), (2, 12, 3, "graph-tv", "complete"),
    (2, 11, 3, "graph-l2", "complete"), (8, 14, 2, "graph-tv", "path"),
    (16, 10, 3, "graph-tv", "complete"), (12, 9, 2, "edge", "complete"),
    (100, 6, 3, "graph-tv", "complete"), (400, 4, 2, "edge", "complete"),
    (1000, 4, 2, "graph-tv", "complete"), (1000, 4, 2, "modules", "complete"),
    (1400, 4, 2, "router-tv", "complete"), (1400, 4, 2, "graph-tv", "path"),
    (2000, 4, 2, "graph-tv", "complete"), (2000, 4, 4, "graph-l2", "complete"),
]


def run(settings: Settings) -> None:
    start_table(
        "Limits",
        f"The whole process of `verify --time-limit {LIMIT_SECONDS}`, on small whole weights and "
        "on doubles. `check` must accept each certificate.",
        ["Size", "Measure", "Weights", "Time", "Peak MiB", "Target"])
    program = settings.build / "exactinfo"
    case = settings.scratch / "limited.json"
    out = settings.scratch / "limited"
    peak = settings.scratch / "peak-memory"
    draws = random.Random(settings.seed)
    for inputs, outputs, labels, measure, graph in SIZES:
        for kind in ("whole", "doubles"):
            rows = [[draws.randint(1, 20) if kind == "whole" else draws.random()
                     for _ in range(outputs)] for _ in range(inputs)]
            case.write_text(json.dumps({
                "p": {"weights": rows, "dtype": "float64"},
                "strategy": [y % labels for y in range(outputs)],
                "complexity": {"edge": "abs(g - h)"} if measure == "edge" else measure,
                "graph": graph, "alpha": "1/100"}))
            start = time.perf_counter()
            done = subprocess.run(
                ["time", "--quiet", "--format", "%M", "--output", peak, program, "verify", case,
                 "--out", out, "--time-limit", str(LIMIT_SECONDS)], capture_output=True, text=True)
            seconds = time.perf_counter() - start
            require(done.returncode in (0, UNDECIDED), done.stdout + done.stderr)
            execute([program, "check", out])
            mebibytes = int(peak.read_text()) / 1024
            print_row(f"{inputs} × {outputs} × {labels}", f"{measure}, {graph}", kind,
                      duration(seconds), f"{mebibytes:.0f}",
                      target(f"{MOST_SECONDS} s, 2 GB",
                             seconds < MOST_SECONDS and mebibytes < MOST_MEBIBYTES))
