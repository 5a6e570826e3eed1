"""generate.py [FOLDER]: writes the case of each task, by default beside this file."""

import sys
from pathlib import Path

import equations
import grid
import summing
from task import case_text


def main() -> None:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent
    for name, task in ("equations", equations.TASK), ("grid", grid.TASK), ("summing", summing.TASK):
        (folder / f"{name}.yaml").write_text(case_text(task))


if __name__ == "__main__":
    main()
