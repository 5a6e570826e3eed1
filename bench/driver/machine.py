"""The hardware and versions that the figures belong to."""

import json
import os
import platform
import re
import shlex
import shutil
import subprocess
from importlib.metadata import version
from pathlib import Path

from bench.driver.markdown import print_row, start_table
from bench.driver.programs import execute
from bench.driver.settings import Settings

LIBRARIES = {"GMP": "libgmp-dev", "MPFR": "libmpfr-dev", "Boost": "libboost-dev",
             "FLINT": "libflint-dev", "Arb": "libflint-arb-dev", "Calcium": "libcalcium-dev"}


def cores() -> int:
    return len(os.sched_getaffinity(0))


def processor() -> str:
    found = re.search(r"^model name\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    return found[1] if found else platform.machine()


def compiler(build: Path) -> str:
    command = json.loads((build / "compile_commands.json").read_text())[0]["command"]
    program = command.split(" -")[0]
    return execute([*shlex.split(program), "--version"]).splitlines()[0]


def library_versions() -> list[str]:
    versions = []
    if shutil.which("dpkg-query"):
        for name, package in LIBRARIES.items():
            query = ["dpkg-query", "-W", "-f", "${source:Upstream-Version}", package]
            if found := subprocess.run(query, capture_output=True, text=True).stdout:
                versions.append(f"{name} {found}")
    return versions + [f"{name} {version(name)}" for name in ("NumPy", "SymPy")]


def print_machine(settings: Settings) -> None:
    start_table("Machine", "Every ratio below compares times taken in this run.", ["Item", "Value"])
    print_row("CPU", f"{processor()}, {cores()} cores")
    print_row("Load average at the start", f"{os.getloadavg()[0]:.1f}")
    print_row("Compiler", compiler(settings.build))
    print_row("Python", platform.python_version())
    print_row("Libraries", ", ".join(library_versions()))
    print_row("Seed", str(settings.seed))
