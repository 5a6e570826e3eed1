"""Free decoders: one encoder against CVXPY, and all three parts free against SCIP."""

import json
import math
import random
from pathlib import Path

from bench.driver.certified import ANSWERS, timed
from bench.driver.cvxpy_environment import Unavailable, find_cvxpy
from bench.driver.instances import Case, Shape, random_tables, random_tasks, write_case
from bench.driver.markdown import duration, print_row, speedup_cells, start_table, target
from bench.driver.mixtures import Mixture
from bench.driver.programs import compiled, execute, measure, require
from bench.driver.settings import Settings

SPEEDUP_OVER_CVXPY = 10
AGREEMENT = 1e-6  # Clarabel's tolerances are 1e-8, on scaled residuals.
TRIALS = 200
WIDTH = 1e-9
SCIP_SECONDS = 60
MEASURES = ["graph-tv", "graph-l2", "router-tv", "norm"]
# The encoders, the seconds allowed, and whether the sign is enough.
SEARCHES = [(Shape(2, 4, 2), "all", 0.1, False), (Shape(4, 6, 2), "all", 2, False),
            (Shape(2, 6, 3), "all", 2, False), (Shape(8, 4, 2), "all", 30, True),
            (Shape(8, 6, 2), "hard", 30, True), (Shape(4, 6, 3), "all", 30, True),
            (Shape(10, 4, 2), "all", 30, True), (Shape(12, 4, 2), "all", 30, True)]


def one_encoder(seed: int, shape: Shape) -> Case:
    return random_tasks(seed, shape) | random_tables(seed, 20, {"q": shape}) | {
        "graph": "path", "complexity": {"graph-tv": 1}, "decoders": "all",
        "lambda": 1 / 16 / shape.inputs}


def awkward(seed: int) -> Case:
    """With zeros, dead cells and inputs, unused labels, and any sum of measures."""
    draws = random.Random(seed)
    shape = Shape(draws.randint(1, 4), draws.randint(2, 4), draws.randint(2, 3))

    def row(size: int) -> list[int]:
        weights = [draws.choice([0, 0, 1, 2, 5, 9]) for _ in range(size)]
        weights[draws.randrange(size)] += 1
        return weights

    case: Case = one_encoder(seed, shape) | {
        "mu": {"weights": row(shape.inputs)},
        "p": {"weights": [row(shape.outputs) for _ in range(shape.inputs)]},
        "q": {"weights": [[row(shape.labels) for _ in range(shape.outputs)]
                          for _ in range(shape.inputs)]},
        "complexity": {name: draws.choice([0.5, 1, 2])
                       for name in draws.sample(MEASURES, draws.randint(1, 3))},
        "decoders": draws.choice(["all", "all", "shared"]),
        "beta": draws.choice([0, 0.25, 0.5, 2]), "lambda": draws.choice([0, 1 / 64, 0.125, 1])}
    if "norm" not in case["complexity"] and draws.random() < 0.3:
        case["max_cost"] = draws.choice([1 / 16, 0.5])
    return case


def profiled_loss(settings: Settings, case: Path) -> Case:
    printed = execute([settings.build / "exactinfo", "eval", "--json", case, "profiled_loss"])
    value: Case = json.loads(printed)["values"][0]
    return value


def agree_with_cvxpy(settings: Settings, python: str) -> None:
    start_table("One encoder, on awkward instances",
                "The profiled loss, with zeros, dead cells and inputs, unused labels, `max_cost` "
                "and shared decoders.",
                ["Instances", "Solved by Clarabel", "Largest difference", "Our widest enclosure"])
    cases = [awkward(TRIALS * settings.seed + index) for index in range(TRIALS)]
    listed = settings.scratch / "cases.json"
    listed.write_text(json.dumps(cases))
    theirs = measure([python, "-m", "bench.peers.cvxpy_profile", listed]).values
    differences, widths = [], []
    for case, value in zip(cases, theirs):
        ours = profiled_loss(settings, write_case(settings, case))
        widths.append(float(ours["upper"]) - float(ours["lower"]))
        if not math.isnan(value):
            differences.append(abs(value - float(ours["upper"])))
            require(differences[-1] < AGREEMENT, f"CVXPY has {value}, and we {ours}, on {case}")
    print_row(str(TRIALS), str(len(differences)), f"{max(differences):.0e}", f"{max(widths):.0e}")


def compare_with_cvxpy(settings: Settings, python: str, versions: str) -> None:
    start_table("One encoder's profiled cost",
                "Under graph-tv on a path. Our time is for search, verification to 1e-12 and a "
                f"second verification from the evidence. {versions} builds and solves the "
                "programme, and proves nothing.",
                ["X×Y×K", "Seed", "exactinfo", "CVXPY", "CVXPY / exactinfo", "Target"])
    for shape in (Shape(8, 8, 3), Shape(64, 32, 4)):
        for seed in range(settings.seed, settings.seed + 3):
            case = write_case(settings, one_encoder(seed, shape))
            ours = measure([*compiled(settings, "ours"), "certify", case, "profiled_cost"])
            loss = float(profiled_loss(settings, case)["upper"])
            peer = measure([python, "-m", "bench.peers.cvxpy_profile", case])
            lower, upper = ours.values
            require(upper - lower <= 1e-12, f"{shape}: we got only [{lower}, {upper}]")
            require(all(abs(value - loss) < 10 * AGREEMENT for value in peer.values),
                    f"{shape}: CVXPY has {peer.values}, and we have {loss}")
            print_row(str(shape), str(seed), duration(ours.seconds),
                      duration(peer.seconds) + ("" if peer.values else ", and failed"),
                      *speedup_cells(peer.seconds, ours.seconds, SPEEDUP_OVER_CVXPY))


def all_free(seed: int, shape: Shape, encoders: str) -> Case:
    case = Mixture(shape, "path").case(seed)
    del case["alpha"]
    return case | {"K": shape.labels, "encoders": encoders, "decoders": "all", "beta": 0.5,
                   "lambda": 0.125, "delta": 0.5}


def search(settings: Settings) -> None:
    start_table("All three parts free",
                "The strong margin of a planted strategy with 10% noise, under graph-tv on a path. "
                "Wall times of `verify` and `check` on one thread, with a limit of 40 s.",
                ["X×Y×K", "Encoders", "Seed", "Margin", "Width", "verify", "check", "Certificate",
                 "Target"])
    folder = settings.scratch / "certificates"
    for shape, encoders, seconds, is_sign_enough in SEARCHES:
        for seed in range(settings.seed, settings.seed + 2):
            case = write_case(settings, all_free(seed, shape, encoders) | {
                "check": [], "claims": ["margin_strong != 0"]})
            verify, _ = timed(settings, ["verify", case, "--out", folder, "--time-limit", "40"],
                              ANSWERS)
            check, _ = timed(settings, ["check", folder / case.name], (0,))
            text = (folder / case.name).read_text()
            margin = json.loads(text)["statements"][0]["values"]["left"]
            lower, upper = float(margin["lower"]), float(margin["upper"])
            is_done = lower > 0 or upper < 0 if is_sign_enough else upper - lower <= WIDTH
            print_row(str(shape), encoders, str(seed), f"{upper:.6f}", f"{upper - lower:.0e}",
                      duration(verify), duration(check), f"{len(text) / 1e6:.2f} MB",
                      target(f"{'the sign' if is_sign_enough else WIDTH} in {seconds} s",
                             is_done and verify <= seconds))


def compare_with_scip(settings: Settings, python: str) -> None:
    start_table("All three parts free, by SCIP",
                "The least loss of a bad encoder on the first instance above, in the direct "
                "formulation.", ["X×Y×K", "Time", "Status", "Lower", "Upper"])
    shape = SEARCHES[0][0]
    case = write_case(settings, all_free(settings.seed, shape, "all"))
    peer = measure([python, "-m", "bench.peers.scip_margin", case, str(SCIP_SECONDS)])
    print_row(str(shape), duration(peer.seconds), str(peer.verdict),
              *(f"{value:.6g}" for value in peer.values))


def run(settings: Settings) -> None:
    search(settings)
    try:
        python, versions = find_cvxpy(settings)
    except Unavailable as reason:
        print(f"\nThe comparisons with CVXPY and SCIP were skipped: {reason}.")
        return
    agree_with_cvxpy(settings, python)
    compare_with_cvxpy(settings, python, versions)
    compare_with_scip(settings, python)
