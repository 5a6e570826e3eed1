"""Certified optima over classes too large to enumerate, against toulbar2.

EXACTINFO_WHOLE_GRID=1 runs every graph, alpha and noise with longer limits, which takes hours.
"""

import itertools
import os
import statistics

from bench.driver.certified import Certified, certify
from bench.driver.instances import Shape
from bench.driver.markdown import duration, print_row, start_table, target, times
from bench.driver.mixtures import GRAPHS, NOISES, STRENGTHS, Mixture
from bench.driver.programs import require
from bench.driver.settings import Settings
from bench.peers import toulbar2_margin
from bench.peers.toulbar2_margin import Solved

WHOLE_GRID = os.environ.get("EXACTINFO_WHOLE_GRID", "0") not in ("", "0")
LIMIT = 300 if WHOLE_GRID else 40  # seconds, for either side on one instance
REACH_LIMIT = 60 if WHOLE_GRID else 4

MEDIUM, LARGE = Shape(16, 5, 3), Shape(16, 6, 3)
BEYOND_THE_PEER = [Shape(16, 8, 3), Shape(64, 10, 2)]
LADDER = [Shape(4, 4, 3), Shape(6, 4, 3), Shape(9, 4, 3), Shape(16, 4, 3), MEDIUM, LARGE,
          *BEYOND_THE_PEER]

COUNTED_FROM = 1  # second of toulbar2's time
MEAN_SPEEDUP = 5
LEAST_SPEEDUP = 2
MOST_SLOWDOWN = 3
MOST_CERTIFICATE_BYTES = 10**7
MOST_PEAK_BYTES = 2 * 10**9
SIZE_COLUMNS = ["Certificate", "Peak memory"]


def shared_instances() -> list[Mixture]:
    """The short selection has each graph, alpha and noise at least once."""
    if WHOLE_GRID:
        return [Mixture(*choice)
                for choice in itertools.product([MEDIUM, LARGE], GRAPHS, STRENGTHS, NOISES)]
    return [Mixture(MEDIUM, "path", 1, 0.3), Mixture(MEDIUM, "ring"),
            Mixture(MEDIUM, "grid", 0.1, 0.3), Mixture(MEDIUM, "complete"),
            Mixture(LARGE, "path"), Mixture(LARGE, "grid"), Mixture(LARGE, "complete")]


def our_time(ours: Certified) -> str:
    return duration(ours.seconds) + ("" if ours.complete else ", unfinished")


def peer_time(peer: Solved) -> str:
    return ("> " if peer.margin is None else "") + duration(peer.seconds)


def size_cells(ours: Certified) -> list[str]:
    return [f"{size / 1e6:,.{places}f} MB" + ("" if size < most else " (**too large**)")
            for size, most, places in [(ours.certificate_bytes, MOST_CERTIFICATE_BYTES, 2),
                                       (ours.peak_bytes, MOST_PEAK_BYTES, 0)]]


def slowdown_cells(ours: Certified, peer: Solved) -> list[str]:
    ratio = ours.seconds / peer.seconds
    return [our_time(ours), peer_time(peer), times(ratio),
            target(f"≤ {times(MOST_SLOWDOWN)}", ours.complete and ratio <= MOST_SLOWDOWN)]


def check_agreement(mixture: Mixture, ours: Certified, peer: Solved) -> None:
    margin = ours.values[0]
    require(peer.margin is None
            or margin.lower - peer.error <= peer.margin <= margin.upper + peer.error,
            f"{mixture}: the margin is {margin}, but toulbar2 finds {peer.margin}")


def margins(settings: Settings) -> dict[Mixture, Solved]:
    start_table(
        "The margin of a large class",
        "Each input mixes K strategies, with noise on each entry; the measure is graph-tv, and "
        "alpha is A over the number of edges. exactinfo's time is that of two processes on one "
        "thread, `verify` and `check`. toulbar2's is one process on the costs rounded to integers, "
        "the faster of its default and `-e:`; it includes reading its file but not writing it. "
        f"The margins agree wherever toulbar2 finishes within {LIMIT} s. The targets count "
        f"instances on which it takes over {COUNTED_FROM} s.",
        ["Instance", "Margin", "exactinfo", "Of which `check`", "toulbar2", "toulbar2 / exactinfo",
         "Target", *SIZE_COLUMNS])
    peers, ratios, all_complete = {}, [], True
    for mixture in shared_instances():
        ours = certify(settings, mixture.case(settings.seed), ["margin"], LIMIT)
        peer = toulbar2_margin.solve(mixture, settings.seed, settings.scratch, LIMIT)
        check_agreement(mixture, ours, peer)
        peers[mixture] = peer
        ratio, standing = peer.seconds / ours.seconds, "none"
        if peer.seconds > COUNTED_FROM:
            ratios.append(ratio)
            all_complete &= ours.complete
            standing = target(f"≥ {times(LEAST_SPEEDUP)}", ours.complete and ratio >= LEAST_SPEEDUP)
        print_row(str(mixture), str(ours.values[0]), our_time(ours), duration(ours.check_seconds),
                  peer_time(peer), times(ratio), standing, *size_cells(ours))
    if ratios:
        mean = statistics.geometric_mean(ratios)
        print_row(f"Geometric mean of {len(ratios)}", "", "", "", "", times(mean),
                  target(f"≥ {times(MEAN_SPEEDUP)}", all_complete and mean >= MEAN_SPEEDUP), "", "")
    return peers


def beyond_the_peer(settings: Settings, peers: dict[Mixture, Solved]) -> None:
    start_table(
        "Classes beyond toulbar2's tables",
        f"The certified margin, against toulbar2's time at {LARGE} with the same graph, A and "
        "noise.",
        ["Instance", "Margin", "exactinfo", f"toulbar2 at {LARGE}", "exactinfo / toulbar2",
         "Target", *SIZE_COLUMNS])
    for shape, (smaller, peer) in itertools.product(BEYOND_THE_PEER, peers.items()):
        if smaller.shape == LARGE and smaller.graph in ("path", "grid"):
            mixture = smaller._replace(shape=shape)
            ours = certify(settings, mixture.case(settings.seed), ["margin"], LIMIT)
            print_row(str(mixture), str(ours.values[0]), *slowdown_cells(ours, peer),
                      *size_cells(ours))


def slopes(settings: Settings, peers: dict[Mixture, Solved]) -> None:
    start_table(
        "The margin and both slopes",
        "All three are certified in one run, against toulbar2's time for the margin alone.",
        ["Instance", "alpha_minus", "alpha_plus", "exactinfo", "toulbar2", "exactinfo / toulbar2",
         "Target", *SIZE_COLUMNS])
    for mixture, peer in peers.items():
        if mixture.shape == LARGE:
            ours = certify(settings, mixture.case(settings.seed),
                           ["margin", "alpha_minus", "alpha_plus"], LIMIT)
            check_agreement(mixture, ours, peer)
            print_row(str(mixture), *map(str, ours.values[1:]), *slowdown_cells(ours, peer),
                      *size_cells(ours))


def reach(settings: Settings) -> None:
    start_table(
        "How far the harder problems reach",
        f"Each row climbs through {', '.join(map(str, LADDER))} on a path, at A = 0.5 and 10% "
        f"noise, until `verify` does not finish in {REACH_LIMIT} s.",
        ["Quantity", "Measure", "Largest finished", "Its time", "First unfinished", "Its bounds"])
    for quantity, measure in ("B_bad", "graph-tv"), ("margin", "modules"), ("margin", "mdl"):
        finished, unfinished = ["none", ""], ["none", ""]
        for shape in LADDER:
            case = Mixture(shape, "path").case(settings.seed) | {"complexity": measure}
            ours = certify(settings, case, [quantity], REACH_LIMIT)
            if not ours.complete:
                unfinished = [str(shape), str(ours.values[0])]
                break
            finished = [str(shape), duration(ours.seconds)]
        print_row(quantity, measure, *finished, *unfinished)


def run(settings: Settings) -> None:
    peers = margins(settings)
    beyond_the_peer(settings, peers)
    slopes(settings, peers)
    reach(settings)
