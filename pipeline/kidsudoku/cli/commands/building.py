"""The commands `build`, `check` and `clean`."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from dataclasses import replace
from pathlib import Path

from kidsudoku.engine.build.builder import Builder
from kidsudoku.engine.build.report import Report
from kidsudoku.engine.cache.store import CACHE_FOLDER, remove_cache
from kidsudoku.engine.files.options import Options
from kidsudoku.engine.files.outputs import remove_outputs
from kidsudoku.engine.project.folders import output_folder, project_around, require_campaign_file
from kidsudoku.flags import add_jobs_flag, add_root_flag, project_folder
from kidsudoku.hookspecs import Command, Console
from kidsudoku.model import note
from kidsudoku.wording import plural, printable, quoted

from ..output.progress import ProgressBar
from ..output.reporters import REPORTERS
from ..output.terminal import Terminal


def add_reading_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--strict", action="store_true", help="treat warnings as errors")
    parser.add_argument("--theme", metavar="NAME", help="use this theme for every stage")
    parser.add_argument("--seed", type=int, metavar="N", help="use this seed, for other generated puzzles")
    parser.add_argument("--language", metavar="CODE", help="build in this language, such as es or zh")
    add_jobs_flag(parser)
    parser.add_argument("--no-cache", dest="cache", action="store_false", help="redo everything, and keep nothing")
    parser.add_argument("--explain", action="store_true", help="say why each thing had to be redone")
    parser.add_argument(
        "--format",
        choices=REPORTERS,
        default="text",
        help="text for people (the default), json for scripts, github for GitHub Actions",
    )


def add_writing_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, metavar="DIR", help="where to write (default: build/ in the project)")
    parser.add_argument("--force", action="store_true", help="replace files there that ks-build did not make")


def options_of(arguments: Namespace) -> Options:
    given = vars(arguments)
    return Options(**{name: given[name] for name in Options.__slots__ if name in given})


def _add_projects(parser: ArgumentParser) -> None:
    parser.add_argument(
        "projects", nargs="*", type=project_folder, metavar="PROJECT", help="a campaign's folder (default: this folder)"
    )


def _each_project(arguments: Namespace) -> list[tuple[Path, Options]]:
    folders = arguments.projects or [Path()]
    options = options_of(arguments)
    if options.out is None or len(folders) == 1:
        return [(folder, options) for folder in folders]
    names = [folder.resolve().name for folder in folders]
    if len({name.casefold() for name in names}) < len(names):
        raise ArgumentTypeError("two projects have the same folder name, so they cannot share one --out")
    return [(folder, replace(options, out=options.out / name)) for folder, name in zip(folders, names, strict=True)]


def _run_and_show(
    folder: Path, options: Options, arguments: Namespace, console: Console, write: bool, only: Sequence[str] = ()
) -> int:
    # What a plugin prints must not get between the lines of a report that a script is reading.
    with redirect_stdout(sys.stderr), ProgressBar() as bar, Builder(folder, options, bar.show) as builder:
        report = builder.run(write=write, only=only)
    with suppress(BrokenPipeError):  # The status counts, whether or not anyone reads the report.
        show_report(report, folder, arguments, console)
    return report.status


def show_report(report: Report, folder: Path, arguments: Namespace, console: Console) -> None:
    if arguments.explain:
        with redirect_stdout(sys.stdout if arguments.format == "text" else sys.stderr):
            console.print("\n".join(map(printable, report.reasons)) or "Nothing had to be redone.")
    REPORTERS[arguments.format](report, folder, console)
    if isinstance(console, Terminal):
        console.trace(report.cause)


def _configure_build(parser: ArgumentParser) -> None:
    _add_projects(parser)
    add_writing_flags(parser)
    add_root_flag(parser)
    add_reading_flags(parser)


def _build(arguments: Namespace, console: Console) -> int:
    return max(
        _run_and_show(folder, options, arguments, console, write=True) for folder, options in _each_project(arguments)
    )


def _configure_check(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="*",
        type=Path,
        metavar="PATH",
        help="a campaign's folder, or a stage file (default: here)",
    )
    parser.add_argument(
        "--against", type=Path, metavar="OLD.pcd", help="fail if players of this released pack would lose progress"
    )
    parser.add_argument(
        "--by",
        choices=("position", "id"),
        help="with --against: how the game keeps progress; by id, stages may move (default: position)",
    )
    add_root_flag(parser)
    add_reading_flags(parser)


def _check(arguments: Namespace, console: Console) -> int:
    options = options_of(arguments)
    if options.by == "id" and not options.against:
        raise ArgumentTypeError("--by id needs a released pack to compare with, so add --against OLD.pcd")
    return max(
        _run_and_show(folder, options, arguments, console, write=False, only=files)
        for folder, files in _by_project(arguments.paths or [Path()]).items()
    )


def _by_project(paths: Sequence[Path]) -> dict[Path, list[str]]:
    """Group stage files under the project that each lies in. No files stands for the whole project."""
    found = [project_around(path) for path in paths]
    whole = {folder.resolve() for folder, files in found if not files}
    groups: dict[Path, list[str]] = {}
    for folder, files in found:
        if not files or folder not in whole:
            groups[folder] = list(dict.fromkeys([*groups.get(folder, ()), *files]))
    return groups


def _configure_clean(parser: ArgumentParser) -> None:
    _add_projects(parser)
    parser.add_argument("--out", type=Path, metavar="DIR", help="the folder that was given to the build")


def _clean(arguments: Namespace, console: Console) -> int:
    for folder, options in _each_project(arguments):
        require_campaign_file(folder)
        removed, kept = remove_outputs(output_folder(folder, options))
        remove_cache(folder / CACHE_FOLDER)
        console.report(note("kept-file", f"{quoted(path)} was changed after the build, so it stays") for path in kept)
        console.print(f"{folder.resolve().name}: removed {plural(len(removed), 'output')}.")
    return 0


BUILD = Command("build", "check a campaign, and make its web page, its book and its pack", _configure_build, _build)
CHECK = Command("check", "look for mistakes, and write no output", _configure_check, _check)
CLEAN = Command("clean", "remove what a build made, and nothing else", _configure_clean, _clean)
