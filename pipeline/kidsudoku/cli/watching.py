"""The command `watch`."""

import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout, suppress
from dataclasses import replace
from pathlib import Path

from ..engine.project import require_campaign_file
from ..engine.report import Report
from ..formats import draw_board
from ..hookspecs import Command, Console
from ..model import Stage
from ..wording import plural, printable
from .building import add_reading_flags, add_writing_flags, options_of, project_folder, show_report
from .progress import ProgressBar

_MOST_BOARDS = 3


def _configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "project", nargs="?", type=Path, default=Path(), metavar="PROJECT", help="a campaign's folder (default: here)"
    )
    parser.add_argument(
        "--poll", action="store_true", help="look at the files again and again, as a shared drive needs"
    )
    add_writing_flags(parser)
    add_reading_flags(parser)


def _watch(arguments: Namespace, console: Console) -> int:
    from ..engine.watching import Watcher

    folder = project_folder(arguments.project).resolve()
    require_campaign_file(project_folder(arguments.project))
    options = options_of(arguments)
    options = replace(options, out=options.out and options.out.resolve(), root=options.root and options.root.resolve())
    is_for_people = arguments.format == "text"
    stdout = sys.stdout
    before: Sequence[Stage] | None = None

    def show(report: Report) -> None:
        nonlocal before
        bar.clear()
        campaign = watcher.builder.campaign
        with redirect_stdout(stdout):
            if is_for_people:
                console.print(f"\n--- {time.strftime('%H:%M:%S')} ---")
            if is_for_people and campaign and before is not None:
                for line in _changed_boards(before, campaign.stages):
                    console.print(line)
            show_report(report, folder, arguments, console)
        before = campaign.stages if campaign else before

    if is_for_people:
        console.print(f"Watching {folder.name}. Save a file to build it again; Ctrl-C stops.")
    with suppress(KeyboardInterrupt), redirect_stdout(sys.stderr), ProgressBar() as bar:
        watcher = Watcher(folder, options, arguments.poll, bar.show, lambda note: console.report([note]))
        watcher.run(show)
    return 0


def _changed_boards(before: Sequence[Stage], after: Sequence[Stage]) -> Iterator[str]:
    known = {(stage.place.entry, stage.givens) for stage in before if stage.grade}
    changed = [
        (number, stage, stage.grade)
        for number, stage in enumerate(after, start=1)
        if stage.grade and (stage.place.entry, stage.givens) not in known
    ]
    for number, stage, grade in changed[:_MOST_BOARDS]:
        title = f" {stage.title}" if stage.title else ""
        yield printable(f"Stage {number}{title} ({stage.place.file}): {grade.level}, effort {grade.effort:g}")
        yield from (f"  {line}" for line in draw_board(stage.shape, stage.givens))
    if len(changed) > _MOST_BOARDS:
        yield f"... and {plural(len(changed) - _MOST_BOARDS, 'more changed stage')}"


WATCH = Command("watch", "build again each time that you save a file", _configure, _watch)
