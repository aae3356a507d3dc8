"""The command `inspect`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import dropwhile
from pathlib import Path

from kidsudoku import Campaign, Command, Console, Stage, read_pack
from kidsudoku.formats import draw_board, stage_yaml
from kidsudoku.sudoku import solve
from kidsudoku.wording import plural, printable

_VERDICTS = ("no solution", "one solution", "several solutions")


def _configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a .pcd pack, or the game's campaign.dat")


def _inspect(arguments: Namespace, console: Console) -> int:
    campaign, diagnostics = read_pack(arguments.file)
    lines = list(_describe(campaign))
    for number, stage in enumerate(campaign.stages, start=1):
        lines += ["", *_describe_stage(stage, number)]
    console.print("\n".join(map(printable, lines)))
    console.report(diagnostics)
    return 0


def _describe(campaign: Campaign) -> Iterator[str]:
    facts = {
        "title": campaign.title,
        "description": campaign.description,
        "author": campaign.author,
        "language": campaign.language,
        "license": campaign.license,
        "id": campaign.id or "none (a local campaign)",
        "theme": campaign.theme or "the game's default",
        "stages": f"{len(campaign.stages):,}",
    }
    yield from (f"{name + ':':13}{value}" for name, value in facts.items() if value)
    for resource in campaign.resources:
        yield f"{'resource:':13}{resource.name} ({plural(len(resource.content), 'byte')})"


def _describe_stage(stage: Stage, number: int) -> Iterator[str]:
    shape = stage.shape
    verdict = solve(shape, stage.givens)
    facts = [
        str(shape),
        plural(shape.cell_count - stage.givens.count(0), "given"),
        _VERDICTS[verdict.solutions],
    ]
    if stage.theme:
        facts.append(f"theme {stage.theme}")
    if stage.id is not None:
        facts.append(f"id {stage.id}")
    yield f"Stage {number}: {stage.title}" if stage.title else f"Stage {number}"
    yield f"  {', '.join(facts)}"
    boards = [draw_board(shape, board) for board in (stage.givens, stage.solution or verdict.solution) if board]
    yield from ("  " + "    ".join(parts) for parts in zip(*boards, strict=True))
    # Of a bare stage's keys, `rules` is the last.
    lines = stage_yaml(Stage(shape, stage.givens)).splitlines()
    yield from (f"  {line}" for line in dropwhile(lambda line: not line.startswith("rules:"), lines))


INSPECT = Command("inspect", "show what is in a pack, with each puzzle and its solution", _configure, _inspect)
