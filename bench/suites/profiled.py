"""The profiled margin: against CVXPY with Clarabel, and as the tables and classes grow."""

import math
import time

from bench.driver.cvxpy_environment import Unavailable, find_cvxpy
from bench.driver.instances import Shape, random_classes, write_case
from bench.driver.markdown import duration, print_row, speedup_cells, start_table
from bench.driver.programs import Result, compiled, execute, measure, require
from bench.driver.settings import Settings

SMALL, MEDIUM, LARGE = Shape(8, 16, 4), Shape(32, 64, 4), Shape(320, 64, 4)
LISTED = Shape(8, 8, 3)
SEEDS = 5
SPEEDUP_OVER_CVXPY = 10
WIDTH = 1e-12
# Clarabel's tolerance is 1e-8 on the loss, and a margin is a loss over 1 - beta.
AGREEMENT = 2e-7
LEAST_ACTIVE_MULTIPLIER = 1e-3


def certify(settings: Settings, seed: int, shape: Shape, routers: int = 1,
            decoders: int = 1) -> Result:
    case = write_case(settings, random_classes(seed, shape, routers, decoders))
    ours = measure([*compiled(settings, "ours"), "certify", case, "margin_strong"])
    lower, upper = ours.values
    require(0 <= upper - lower <= WIDTH, f"{shape}, seed {seed}: we got only [{lower}, {upper}]")
    return ours


def compare_with_cvxpy(settings: Settings) -> None:
    title = "The margin over all encoders"
    try:
        python, versions = find_cvxpy(settings)
    except Unavailable as reason:
        print(f"\n## {title}\n\nThe comparison with CVXPY was skipped: {reason}.")
        return
    start_table(
        title,
        "One router and one decoder, the strong distance and an active constraint. Our time is "
        "for search, verification to a width of 1e-12, and a second verification from the "
        f"evidence alone, on one thread. {versions} builds and solves the same programme, and "
        "proves nothing. Where its defaults fail it is run again with shorter steps, and the "
        "failed attempt is not counted.",
        ["X×Y×K", "Seed", "exactinfo", "CVXPY", "Clarabel's settings", "Margins differ by",
         "CVXPY / exactinfo", "Target"])
    for shape in (SMALL, MEDIUM):
        for seed in range(settings.seed, settings.seed + SEEDS):
            ours = certify(settings, seed, shape)
            case = write_case(settings, random_classes(seed, shape, 1, 1))
            peer = measure([python, "-m", "bench.peers.cvxpy_margin", case])
            cells = [str(shape), str(seed), duration(ours.seconds)]
            if not peer.values:
                print_row(*cells, "failed", "both", "", "", "")
                continue
            margin, multiplier = peer.values
            difference = abs(margin - ours.values[0])
            require(multiplier > LEAST_ACTIVE_MULTIPLIER, f"{shape}, seed {seed}: not active")
            require(difference < AGREEMENT,
                    f"{shape}, seed {seed}: CVXPY has {margin}, and we have {ours.values[0]}")
            print_row(*cells, duration(peer.seconds), f"`{peer.verdict}`", f"{difference:.0e}",
                      *speedup_cells(peer.seconds, ours.seconds, SPEEDUP_OVER_CVXPY))


def scale_tables(settings: Settings) -> None:
    start_table("All encoders, as the tables grow",
                "Search and two verifications of the strong margin, for one pair, on one thread.",
                ["X×Y×K", "Entries", "Time", "For each entry"])
    for shape in (SMALL, MEDIUM, LARGE):
        seconds, entries = certify(settings, settings.seed, shape).seconds, math.prod(shape)
        print_row(str(shape), f"{entries:,}", duration(seconds), duration(seconds / entries))


def scale_pairs(settings: Settings) -> None:
    start_table("All encoders, as the pairs grow",
                f"Search and two verifications of the strong margin, at {SMALL}, on one thread.",
                ["Routers × decoders", "Pairs", "Time", "For each pair"])
    for routers, decoders in ((1, 1), (2, 5), (10, 10)):
        seconds = certify(settings, settings.seed, SMALL, routers, decoders).seconds
        pairs = routers * decoders
        print_row(f"{routers} × {decoders}", str(pairs), duration(seconds),
                  duration(seconds / pairs))


def scale_lists(settings: Settings) -> None:
    start_table("Listed classes",
                f"Wall time of the whole `verify` at {LISTED}, on one thread: reading the case, "
                "every statement that applies, and writing the certificate.",
                ["Encoders × routers × decoders", "Triples", "Time", "For each triple"])
    for encoders, routers, decoders in ((100, 10, 9), (100, 30, 30)):
        case = write_case(settings,
                          random_classes(settings.seed, LISTED, routers, decoders, encoders))
        start = time.perf_counter()
        execute([settings.build / "exactinfo", "verify", case, "--threads", "1",
                 "--out", settings.scratch / "certificates"])
        seconds, triples = time.perf_counter() - start, encoders * routers * decoders
        print_row(f"{encoders} × {routers} × {decoders}", f"{triples:,}", duration(seconds),
                  duration(seconds / triples))


def run(settings: Settings) -> None:
    compare_with_cvxpy(settings)
    scale_tables(settings)
    scale_pairs(settings)
    scale_lists(settings)
