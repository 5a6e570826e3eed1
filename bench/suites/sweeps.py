"""Sweeps as whole processes: against Arb on each instance, on two threads, and in memory."""

import json
import time

from bench.driver.families import Family
from bench.driver.instances import Case, Shape, write_case
from bench.driver.markdown import (
    duration, print_row, rounded, speedup_cells, start_table, target, times)
from bench.driver.programs import Command, compiled, execute, measure, peak_mebibytes, require
from bench.driver.settings import Settings

GRID = Family(Shape(2, 2, 2), 3)
RANDOM = Family(Shape(2, 3, 2), 12, 1_000_000)
FORMS: dict[str, Case] = {
    "built in": {"check": ["elbo-decomposition", "marginal-fidelity"]},
    "claims": {"check": [], "claims": [
        "reconstruction == H(Y|X) - I(Y;Z|X) + dec_gap",
        "rate == I(Y;Z|X) + prior_gap",
        "loss == H(Y|X) - (1 - beta)*I(Y;Z|X) + dec_gap + beta*prior_gap + lambda*cost",
        "marginal_kl <= dec_gap + prior_gap"]}}
SPEEDUP_OVER_ARB = {GRID: {"built in": 20, "claims": 10}, RANDOM: {"built in": 4, "claims": 2}}
SPEEDUP_OF_TWO_THREADS = 1.8
SMALLER = {GRID: GRID._replace(denominator=2), RANDOM: RANDOM._replace(draws=30_000)}
FLAT_MEMORY = 1.25
ARB_SAMPLE = 5000


def arb_pace(settings: Settings, family: Family) -> float:
    """Seconds for one instance."""
    path = settings.scratch / "sample.json"
    path.write_text(json.dumps(family.sample(settings.seed, ARB_SAMPLE)))
    arb = measure([*compiled(settings, "arb-sweep"), path])
    require(arb.verdict == "undecided" and arb.values[0] < 1e-30,
            f"{family}: Arb's balls are wide, or refute a statement")
    return arb.seconds / ARB_SAMPLE


def verify(settings: Settings, family: Family, form: str, threads: int) -> Command:
    case = write_case(settings, family.sweep(settings.seed) | FORMS[form])
    return [settings.build / "exactinfo", "verify", case, "--json", "--threads", str(threads),
            "--out", settings.scratch / "certificates"]


def timed(command: Command) -> tuple[float, int]:
    """The seconds that a sweep takes, and its instances."""
    start = time.perf_counter()
    output = execute(command)
    seconds = time.perf_counter() - start
    report = json.loads(output)["cases"][0]
    for statement in report["statements"]:
        require(statement["counts"]["holds"] == report["instances"],
                f"{statement['id']} does not hold on every instance")
    return seconds, report["instances"]


def compare_with_arb(settings: Settings) -> dict[Family, float]:
    """Returns the seconds of the built-in statements."""
    start_table(
        "Sweeps",
        "Instances a second on one thread, over p, q, r and g. exactinfo decides the ELBO "
        "decomposition and marginal fidelity, timed as a whole process. Arb encloses their sides "
        f"at 128 bits, from scratch on each of {ARB_SAMPLE:,} instances drawn from such a family "
        "and held in memory. It skips terms of mass 0, and sums that are already infinite.",
        ["Family", "Instances", "Written as", "exactinfo", "Arb", "exactinfo / Arb", "Target"])
    one_thread = {}
    for family, goals in SPEEDUP_OVER_ARB.items():
        arb = arb_pace(settings, family)
        for form, goal in goals.items():
            seconds, count = timed(verify(settings, family, form, 1))
            if form == "built in":
                one_thread[family] = seconds
            print_row(str(family), f"{count:,}", form, rounded(count / seconds), rounded(1 / arb),
                      *speedup_cells(arb, seconds / count, goal))
    return one_thread


def compare_threads(settings: Settings, one_thread: dict[Family, float]) -> None:
    start_table("Sweeps on two threads", "The same sweeps of the built-in statements.",
                ["Family", "One thread", "Two threads", "Speed-up", "Target"])
    for family, one in one_thread.items():
        two, _ = timed(verify(settings, family, "built in", 2))
        print_row(str(family), duration(one), duration(two),
                  *speedup_cells(one, two, SPEEDUP_OF_TWO_THREADS))


def compare_memory(settings: Settings) -> None:
    start_table(
        "Memory of sweeps",
        "Peak resident memory on two threads, against a family about a thirtieth the size: the "
        "grid at 1/2, or fewer draws.",
        ["Family", "Smaller family", "Whole family", "Growth", "Target"])
    for family, smaller in SMALLER.items():
        small, large = (peak_mebibytes(settings, verify(settings, member, "built in", 2))
                        for member in (smaller, family))
        print_row(str(family), f"{rounded(small)} MiB", f"{rounded(large)} MiB",
                  times(large / small),
                  target(f"≤ {times(FLAT_MEMORY)}", large <= FLAT_MEMORY * small))


def run(settings: Settings) -> None:
    compare_threads(settings, compare_with_arb(settings))
    compare_memory(settings)
