"""Proving the ELBO decomposition, against Arb's enclosure and two exact provers."""

import subprocess
from pathlib import Path

from bench.driver.instances import Shape, random_triple, write_case
from bench.driver.markdown import duration, print_row, speedup_cells, start_table, times
from bench.driver.programs import Command, compiled, measure, python_peer, require
from bench.driver.settings import Settings

SHAPES = [Shape(2, 3, 2), Shape(4, 8, 3), Shape(8, 16, 4), Shape(16, 32, 4), Shape(64, 64, 8)]
LARGEST_WEIGHTS = {"1..20": 20, "53-bit": 2**53 - 1}
SPEEDUP_OVER_ARB = 2
LOADING_SECONDS = 2  # on top of the limit, so that starting the prover does not count against it


class Prover:
    """A peer that is left out of the larger instances once it has run out of time."""

    def __init__(self, command: Command, limit: float) -> None:
        self.command = command
        self.limit = limit
        self.out_of_time = False

    def cell(self, case: Path, our_seconds: float) -> str:
        if self.out_of_time:
            return "not run"
        try:
            result = measure([*self.command, case], self.limit + LOADING_SECONDS)
        except subprocess.TimeoutExpired:
            self.out_of_time = True
            return f"> {duration(self.limit)}"
        require(result.verdict != "refuted", f"{self.command[-1]} refutes the decomposition")
        if result.verdict != "holds":
            return f"undecided after {duration(result.seconds)}"
        return f"{duration(result.seconds)} ({times(result.seconds / our_seconds)})"


def run(settings: Settings) -> None:
    start_table(
        "The ELBO decomposition",
        "From random tables in memory to the verdict, on one thread. Arb proves nothing: it "
        "encloses the difference of the two sides at 128 bits. SymPy (by factoring) and Calcium "
        "prove it, and are not run on larger tables once they pass the time limit.",
        ["X×Y×K", "Weights", "exactinfo", "Arb", "Arb / exactinfo", "Target", "SymPy", "Calcium"])
    for weights, largest in LARGEST_WEIGHTS.items():
        provers = [Prover(python_peer("sympy_elbo"), settings.prover_limit),
                   Prover(compiled(settings, "calcium-elbo"), settings.prover_limit)]
        for shape in SHAPES:
            case = write_case(settings, random_triple(settings.seed, shape, largest))
            ours = measure([*compiled(settings, "ours"), "statement", case, "elbo-decomposition"])
            require(ours.verdict == "holds", f"{shape}, {weights}: our verdict is {ours.verdict}")
            arb = measure([*compiled(settings, "arb-elbo"), case])
            require(arb.verdict == "undecided" and arb.values[0] < 1e-30,
                    f"{shape}, {weights}: Arb's ball is not a tight one around zero")
            print_row(str(shape), weights, duration(ours.seconds), duration(arb.seconds),
                      *speedup_cells(arb.seconds, ours.seconds, SPEEDUP_OVER_ARB),
                      *[prover.cell(case, ours.seconds) for prover in provers])
