"""Tables that print a row at a time, so that a long suite shows its progress."""

import textwrap


def start_table(title: str, note: str, columns: list[str]) -> None:
    print(f"\n## {title}\n\n{textwrap.fill(note, 100, break_on_hyphens=False)}\n")
    print_row(*columns)
    print_row(*["---"] * len(columns))


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def rounded(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{rounded(seconds)} s"
    return f"{rounded(seconds * 1e3)} ms" if seconds >= 1e-3 else f"{rounded(seconds * 1e6)} µs"


def times(ratio: float) -> str:
    return f"{rounded(ratio)}×"


def target(text: str, met: bool) -> str:
    return f"{text}: {'met' if met else '**missed**'}"


def speedup_cells(peer_seconds: float, our_seconds: float, goal: float | None) -> tuple[str, str]:
    """The ratio, and how it stands against its target."""
    ratio = peer_seconds / our_seconds
    return times(ratio), "none" if goal is None else target(f"≥ {times(goal)}", ratio >= goal)
