"""Measures exactinfo beside its peers, and prints Markdown tables.

Exits 1 if a program fails or the results disagree. A missed target only shows in its table.
"""

import argparse
import importlib
import pkgutil
import sys
import tempfile
from pathlib import Path

from bench import suites
from bench.driver.machine import print_machine
from bench.driver.programs import Failure
from bench.driver.settings import ROOT, Settings


def parse_arguments() -> argparse.Namespace:
    known = [module.name for module in pkgutil.iter_modules(suites.__path__)]
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("suites", nargs="*", metavar="SUITE", default=known,
                        help=f"any of {', '.join(known)} (default: all)")
    parser.add_argument("--seed", type=int, default=1, help="of the random instances (default: 1)")
    parser.add_argument("--prover-limit", type=float, default=10, metavar="SECONDS",
                        help="for SymPy and Calcium on one instance (default: 10)")
    parser.add_argument("--whole-loop", action="store_true",
                        help="run the plain loop over every latent, not a prefix (slow)")
    parser.add_argument("--build", type=Path, default=ROOT / "build-bench", help=argparse.SUPPRESS)
    parser.add_argument("--dry-run", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    for name in arguments.suites:
        if name not in known:
            parser.error(f"no suite is named {name}; there are {', '.join(known)}")
    if not arguments.prover_limit > 0:
        parser.error("--prover-limit must be positive")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    if arguments.dry_run:
        return
    with tempfile.TemporaryDirectory() as scratch:
        settings = Settings(arguments.build, Path(scratch), arguments.seed,
                            arguments.prover_limit, arguments.whole_loop)
        print_machine(settings)
        try:
            for name in arguments.suites:
                importlib.import_module(f"bench.suites.{name}").run(settings)
        except Failure as failure:
            sys.exit(f"bench: {failure}")


if __name__ == "__main__":
    main()
