"""Finds or makes the Python that has CVXPY, Clarabel and SCIP, which Debian does not package."""

import os
import shutil
import sys

from bench.driver.programs import Failure, execute
from bench.driver.settings import Settings

VARIABLE = "EXACTINFO_CVXPY_PYTHON"
PRINT_VERSIONS = ("import cvxpy, clarabel; "
                  "print(f'CVXPY {cvxpy.__version__} with Clarabel {clarabel.__version__}')")


class Unavailable(Exception):
    """The comparison is to be skipped, for this reason."""


def find_cvxpy(settings: Settings) -> tuple[str, str]:
    """The interpreter, and the versions that it has."""
    prefix = settings.build / "cvxpy"
    named = os.environ.get(VARIABLE)
    python = named or str(prefix / "bin/python")
    try:
        if not named and not os.path.exists(python):
            if not shutil.which("micromamba"):
                raise Unavailable(f"put `micromamba` on PATH, or set `{VARIABLE}` to a Python "
                                  "that has `cvxpy`, `clarabel` and `pyscipopt`")
            print(f"bench: installing CVXPY, Clarabel and SCIP in {prefix}", file=sys.stderr)
            execute(["micromamba", "create", "-y", "-p", prefix, "-c", "conda-forge",
                     "cvxpy", "clarabel", "pyscipopt=6.1", "scip=10.0"])
        return python, execute([python, "-c", PRINT_VERSIONS]).strip()
    except (Failure, OSError) as error:
        print(f"bench: {error}", file=sys.stderr)
        raise Unavailable("it could not be installed or loaded") from error
