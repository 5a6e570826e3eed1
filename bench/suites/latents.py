"""The search over all hard latents, against NumPy and a plain loop, and its memory."""

import math
from pathlib import Path

from bench.driver.instances import Case, Shape, latent_count, penguins, random_tasks, write_case
from bench.driver.machine import cores
from bench.driver.markdown import duration, print_row, speedup_cells, start_table, target, times
from bench.driver.programs import Command, compiled, measure, peak_mebibytes, python_peer, require
from bench.driver.settings import Settings

MEASURES = ["graph-tv", "graph-l2", "router-tv", "modules", "mdl", "norm"]
QUANTITIES = ["margin", "B_bad", "alpha_minus", "alpha_plus"]  # the order plain-loop prints
SPEEDUP_OVER_NUMPY = 2
SPEEDUP_OVER_LOOP = 20
LOOP_PREFIX = 2**21
CROSS_CHECK_SHAPE = Shape(3, 4, 3)  # no more latents than LOOP_PREFIX
MEMORY_SHAPES = [Shape(inputs, 4, 3) for inputs in range(2, 6)]
MEMORY_GROWTH = 1.5  # the tables grow with the inputs and edges, though not with the latents


def ours(settings: Settings, case: Path, threads: int, quantities: list[str]) -> Command:
    return [*compiled(settings, "ours"), "values", case, str(threads), *quantities]


def check_agreement(name: str, exact: list[float], peer: list[float], whole: bool) -> None:
    """A peer that saw only some latents must not have found a better one than ours."""
    require(len(exact) == len(peer), f"{name}: {len(exact)} values against {len(peer)}")
    for quantity, truth, found in zip(QUANTITIES, exact, peer):
        close = math.isclose(truth, found, rel_tol=1e-8, abs_tol=1e-9)
        short_of_it = found < truth if quantity == "alpha_minus" else found > truth
        require(close or (short_of_it and not whole),
                f"{name}: {quantity} is {truth}, but the peer finds {found}")


def against_numpy(settings: Settings, cases: dict[str, Case]) -> None:
    start_table(
        "The margin under graph-tv",
        "NumPy broadcasts tables of doubles over every latent, in chunks; exactinfo certifies. "
        "Both times include making the tables. The ratio compares one thread with one.",
        ["Instance", "Latents", "exactinfo", f"On {cores()} threads", "NumPy",
         "NumPy / exactinfo", "Target"])
    for name, case in cases.items():
        path = write_case(settings, case | {"complexity": "graph-tv"})
        single = measure(ours(settings, path, 1, ["margin"]))
        parallel = measure(ours(settings, path, cores(), ["margin"]))
        numpy = measure([*python_peer("numpy_margin"), path])
        for result in single, parallel:
            check_agreement(name, result.values, numpy.values, whole=True)
        print_row(name, f"{latent_count(case):,}", duration(single.seconds),
                  duration(parallel.seconds), duration(numpy.seconds),
                  *speedup_cells(numpy.seconds, single.seconds, SPEEDUP_OVER_NUMPY))


def loop_rows(settings: Settings, name: str, case: Case, goal: float | None) -> None:
    latents = latent_count(case)
    visited = latents if settings.whole_loop else min(latents, LOOP_PREFIX)
    whole = visited == latents
    for complexity in MEASURES:
        path = write_case(settings, case | {"complexity": complexity})
        single = measure(ours(settings, path, 1, QUANTITIES))
        parallel = measure(ours(settings, path, cores(), QUANTITIES))
        loop = measure([*compiled(settings, "plain-loop"), path, str(visited)])
        require(single.values == parallel.values, f"{name}, {complexity}: threads change a value")
        check_agreement(f"{name}, {complexity}", single.values, loop.values, whole)
        loop_seconds = loop.seconds * latents / visited
        print_row(name, complexity, duration(single.seconds), duration(parallel.seconds),
                  ("" if whole else "≈ ") + duration(loop_seconds),
                  *speedup_cells(loop_seconds, single.seconds, goal))


def against_loop(settings: Settings, cases: dict[str, Case]) -> None:
    start_table(
        "The margin, B_bad and both slopes",
        "The loop is plain C++ in doubles. A time marked ≈ is extrapolated from the first "
        f"{LOOP_PREFIX:,} latents, whose values are checked only as bounds; in the other rows the "
        "loop visits every latent and the values agree. The ratio compares one thread with one.",
        ["Instance", "Measure", "exactinfo", f"On {cores()} threads", "Loop", "Loop / exactinfo",
         "Target"])
    for name, case in cases.items():
        loop_rows(settings, name, case, SPEEDUP_OVER_LOOP)
    small = random_tasks(settings.seed, CROSS_CHECK_SHAPE)
    loop_rows(settings, str(CROSS_CHECK_SHAPE), small, None)


def memory(settings: Settings) -> None:
    start_table(
        "Memory against the number of latents",
        "Peak resident memory of a process that finds all four quantities under graph-tv, on "
        f"{cores()} threads.",
        ["Instance", "Latents", "Peak memory", "Against the first row", "Target"])
    peaks = []
    for shape in MEMORY_SHAPES:
        case = random_tasks(settings.seed, shape) | {"complexity": "graph-tv"}
        command = ours(settings, write_case(settings, case), cores(), QUANTITIES)
        peaks.append(peak_mebibytes(settings, command))
        growth = peaks[-1] / peaks[0]
        print_row(str(shape), f"{latent_count(case):,}", f"{peaks[-1]:.1f} MiB", times(growth),
                  target(f"≤ {times(MEMORY_GROWTH)}", growth <= MEMORY_GROWTH))


def run(settings: Settings) -> None:
    cases = {"penguins": penguins()}
    for shape in Shape(4, 6, 2), Shape(4, 4, 3):
        cases[str(shape)] = random_tasks(settings.seed, shape)
    against_numpy(settings, cases)
    against_loop(settings, cases)
    memory(settings)
