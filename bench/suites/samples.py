"""The exact failure probability, against NumPy in doubles, and its memory."""

import math
from fractions import Fraction

import yaml

from bench.driver.instances import Case, Shape, random_tasks, write_case
from bench.driver.markdown import duration, print_row, speedup_cells, start_table, target, times
from bench.driver.programs import (Command, Failure, compiled, execute, measure, peak_mebibytes,
                                   python_peer, require)
from bench.driver.settings import ROOT, Settings

SIZES = [(Shape(2, 4, 2), 24), (Shape(1, 4, 2), 400)]
DRAWS = 2
MOST_ATTEMPTS = 1000
SPEEDUP = 2
MEMORY_GROWTH = 1.5


def empirical() -> Case:
    """cases/empirical.yaml, in the form of `random_tasks`."""
    case = yaml.safe_load((ROOT / "cases/empirical.yaml").read_text())
    rows = [[Fraction(entry) for entry in row] for row in case["p"]]
    scale = math.lcm(*(entry.denominator for row in rows for entry in row))
    return {"mu": {"weights": [1] * len(rows)},
            "p": {"weights": [[int(entry * scale) for entry in row] for row in rows]},
            "K": 2, "strategy": case["strategy"], "complexity": case["complexity"],
            "beta": float(Fraction(case["beta"])), "lambda": float(Fraction(case["lambda"]))}


def recovered_draws(settings: Settings, shape: Shape) -> list[Case]:
    """The first random instances whose margin is positive."""
    found = []
    for attempt in range(MOST_ATTEMPTS):
        case = random_tasks(settings.seed * MOST_ATTEMPTS + attempt, shape)
        case["complexity"] = "graph-tv"
        command = settings.build / "exactinfo", "eval", write_case(settings, case), "margin > 0"
        if execute(command).split()[-1] == "true":
            found.append(case)
        if len(found) == DRAWS:
            return found
    raise Failure(f"too few instances of {shape} have a positive margin")


def count_vectors(case: Case) -> str:
    cells = sum(len(row) for row in case["p"]["weights"])
    return f"{math.comb(case['samples'] + cells - 1, cells - 1):,}"


def ours(settings: Settings, case: Case) -> Command:
    path = write_case(settings, case)
    return [*compiled(settings, "ours"), "values", path, "1", "failure_probability"]


def against_numpy(settings: Settings, cases: dict[str, Case]) -> None:
    start_table(
        "The failure probability",
        "exactinfo finds a rational, and decides ties, on one thread. NumPy works in doubles and "
        "calls a difference below 1e-10 a tie. It either multiplies blocks of count vectors by the "
        "matrix of losses, or totals each half of the cells once and compares the halves. The "
        "ratio is against the faster of the two. Every margin is positive.",
        ["Instance", "n", "Count vectors", "Probability", "exactinfo", "NumPy, product",
         "NumPy, halves", "NumPy / exactinfo", "Target"])
    for name, case in cases.items():
        exact = measure(ours(settings, case))
        peers = [measure([*python_peer("numpy_failure"), write_case(settings, case), method])
                 for method in ("product", "halves")]
        for peer in peers:
            require(math.isclose(exact.values[0], peer.values[0], rel_tol=1e-9),
                    f"{name}: the probability is {exact.values}, but NumPy finds {peer.values}")
        print_row(name, str(case["samples"]), count_vectors(case), f"{exact.values[0]:.4g}",
                  duration(exact.seconds), *(duration(peer.seconds) for peer in peers),
                  *speedup_cells(min(peer.seconds for peer in peers), exact.seconds, SPEEDUP))


def memory(settings: Settings, cases: dict[str, Case]) -> None:
    start_table(
        "Memory against the number of count vectors",
        "Peak resident memory of a process that finds the failure probability, at a quarter of "
        "the sample and at all of it.",
        ["Instance", "Count vectors", "Peak memory", "Growth", "Target"])
    for name, case in cases.items():
        sizes = case | {"samples": case["samples"] // 4}, case
        small, large = (peak_mebibytes(settings, ours(settings, size)) for size in sizes)
        print_row(name, " → ".join(map(count_vectors, sizes)), f"{small:.1f} → {large:.1f} MiB",
                  times(large / small),
                  target(f"≤ {times(MEMORY_GROWTH)}", large / small <= MEMORY_GROWTH))


def run(settings: Settings) -> None:
    cases = {"empirical": empirical() | {"samples": SIZES[0][1]}}
    for shape, samples in SIZES:
        for number, case in enumerate(recovered_draws(settings, shape), 1):
            cases[f"{shape}, draw {number}"] = case | {"samples": samples}
    against_numpy(settings, cases)
    memory(settings, {name: case for name, case in cases.items() if name.endswith("draw 1")})
