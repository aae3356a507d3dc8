"""Fuzz each target in a process of its own, and exit with 1 if anything was found."""

import argparse
import multiprocessing
import sys
from pathlib import Path

import atheris

from .seeds import ROOT


def main() -> bool:
    from .running import fuzz
    from .targets import TARGETS

    parser = argparse.ArgumentParser(prog="python -m tools.fuzz", description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=f"default: all of {', '.join(TARGETS)}")
    parser.add_argument("--seconds", type=int, default=120, help="for each target")
    parser.add_argument("--seeds", type=Path, action="append", default=[], metavar="DIR", help="more files to try")
    parser.add_argument("--out", type=Path, default=ROOT / "build/fuzz", metavar="DIR", help="for inputs and findings")
    arguments = parser.parse_args()
    if unknown := set(arguments.targets) - set(TARGETS):
        parser.error(f"there is no target {min(unknown)}")

    has_found = False
    for name in arguments.targets or TARGETS:
        job = (TARGETS[name], arguments.out / name, arguments.seconds, arguments.seeds)
        # A fork inherits the instrumented modules, which are slow to make.
        process = multiprocessing.get_context("fork").Process(target=fuzz, args=job)
        process.start()
        process.join()
        if process.exitcode:
            print(f"{name}: see {arguments.out / name}", flush=True)
            has_found = True
    return has_found


# It stays in force, since the readers import much of themselves only when they are first used.
with atheris.instrument_imports(include=["kidsudoku", "kidsudoku_plugins"]):
    sys.exit(main())
