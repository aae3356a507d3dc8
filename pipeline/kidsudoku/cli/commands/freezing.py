"""The command `freeze`."""

from argparse import ArgumentParser, Namespace

from kidsudoku.engine.build.builder import Builder
from kidsudoku.flags import add_jobs_flag, add_project_arguments
from kidsudoku.hookspecs import Command, Console
from kidsudoku.wording import plural

from ..output.progress import ProgressBar
from .building import options_of


def _configure(parser: ArgumentParser) -> None:
    add_project_arguments(parser)
    parser.add_argument("--seed", type=int, metavar="N", help="keep the puzzles of this seed, not the campaign's")
    add_jobs_flag(parser)


def _freeze(arguments: Namespace, console: Console) -> int:
    from kidsudoku.engine.edit.freezing import freeze

    with ProgressBar() as bar, Builder(arguments.project, options_of(arguments), bar.show) as builder:
        facts = builder.fresh_facts()
        with builder.locating(facts):
            frozen = freeze(builder, facts)
    for file, count in frozen.items():
        console.print(f"{file}: wrote out {plural(count, 'stage')}.")
    if not frozen:
        console.print("There is no generated stage to freeze.")
    return 0


FREEZE = Command("freeze", "write generated puzzles into their stage files, to keep or edit them", _configure, _freeze)
