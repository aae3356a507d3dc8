"""The command `import`."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from kidsudoku import (
    Campaign,
    Command,
    Console,
    Diagnostic,
    Problem,
    Stage,
    check_written_rules,
    create_files,
    errors_in,
    read_pack,
    read_puzzle_file,
    read_puzzles,
)
from kidsudoku.flags import add_shape_flags
from kidsudoku.formats import is_pack, project_files
from kidsudoku.wording import plural, printable

from .documents.own_json import campaign_around


def _configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        type=Path,
        metavar="FILE",
        help="a .pcd pack, a campaign.dat or a file of puzzles; several are joined",
    )
    parser.add_argument("--out", type=Path, metavar="DIR", required=True, help="the folder of the new project")
    add_shape_flags(parser)


def _read(path: Path, arguments: Namespace) -> tuple[Campaign, list[Diagnostic]]:
    data = read_puzzle_file(path)
    if is_pack(data, path.name):
        return read_pack(path)
    results = read_puzzles(data, str(path), arguments.box, arguments.size)
    diagnostics = [each for each in results if isinstance(each, Diagnostic)]
    if errors_in(diagnostics):
        raise Problem(*diagnostics)
    return campaign_around([each for each in results if isinstance(each, Stage)], data), diagnostics


def _import(arguments: Namespace, console: Console) -> int:
    campaigns = []
    for path in arguments.files:
        campaign, diagnostics = _read(path, arguments)
        console.report(diagnostics)
        campaigns.append(replace(campaign, title=campaign.title.strip() or printable(path.stem).strip() or "Imported"))
    files, diagnostics = project_files(campaigns)
    create_files(arguments.out, files)
    console.report([*diagnostics, *check_written_rules(stage for each in campaigns for stage in each.stages)])
    console.print(f"Imported {plural(sum(len(each.stages) for each in campaigns), 'stage')} into {arguments.out}.")
    return 0


IMPORT = Command("import", "turn a pack, or a file of puzzles, into a project that you can edit", _configure, _import)
