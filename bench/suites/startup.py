"""Small cases as whole processes, from start to exit."""

import statistics
import timeit

from bench.driver.markdown import duration, print_row, start_table, target
from bench.driver.programs import Command, execute
from bench.driver.settings import Settings

CASES = ["two-tasks", "two-tasks-bits", "weak-only", "below-frontier", "soft-triple", "berkeley"]
RUNS = 11
LIMIT_SECONDS = 0.05


def median_seconds(command: Command) -> float:
    return statistics.median(timeit.repeat(lambda: execute(command), number=1, repeat=RUNS))


def run(settings: Settings) -> None:
    start_table(
        "Small cases",
        f"Wall time of the whole process, as the median of {RUNS} runs. `verify` writes the "
        "certificate that `check` then reads.",
        ["Case", "verify", "check", "Target for each"])
    program = settings.build / "exactinfo"
    out = settings.scratch / "certificates"
    for name in CASES:
        verify = median_seconds([program, "verify", f"cases/{name}.yaml", "--out", out])
        check = median_seconds([program, "check", out / f"{name}.json"])
        print_row(name, duration(verify), duration(check),
                  target(f"< {duration(LIMIT_SECONDS)}", max(verify, check) < LIMIT_SECONDS))
