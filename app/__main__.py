"""Builds the download for this system, from the Kid Sudoku that is installed: python -m app [--out DIR]"""

import sys
import tempfile
from argparse import ArgumentParser
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.__main__ import run as run_pyinstaller

from .finishing import FOLDER, finish

_KERNELS = ("kidsudoku.sudoku._kernel", "kidsudoku.sudoku._ruled")


def main() -> None:
    parser = ArgumentParser("python -m app", description="Build the download for this system.")
    parser.add_argument("--out", type=Path, default=Path("dist"), metavar="DIR", help="default: dist")
    out = parser.parse_args().out.absolute()
    sys.path.append(sys.path.pop(0))  # pip leaves metadata in the checkout, which must not pass for the installed.
    if not all(map(find_spec, _KERNELS)):
        sys.exit("Kid Sudoku was installed without its fast solver. Install GCC or Clang, and then install it again.")
    with tempfile.TemporaryDirectory() as scratch:
        built, recipe = Path(scratch, "built"), Path(__file__).with_name("programs.spec")
        run_pyinstaller([str(recipe), f"--distpath={built}", f"--workpath={scratch}", "--log-level=ERROR"])
        archive = finish(built, out)
    print(f"Made {out / FOLDER}, and {archive.name} beside it to hand on.")


if __name__ == "__main__":
    main()
