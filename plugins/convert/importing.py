"""The command `import`."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from kidsudoku import Command, Console, create_files, read_pack
from kidsudoku.wording import plural, printable

from .merging import merge
from .source_tree import source_tree


def _configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        type=Path,
        metavar="FILE",
        help="a .pcd pack or a campaign.dat; several are joined",
    )
    parser.add_argument("--out", type=Path, metavar="DIR", required=True, help="the folder of the new project")


def _import(arguments: Namespace, console: Console) -> int:
    campaigns = []
    for path in arguments.files:
        campaign, diagnostics = read_pack(path)
        console.report(diagnostics)
        campaigns.append(replace(campaign, title=campaign.title.strip() or printable(path.stem).strip() or "Imported"))
    campaign = merge(campaigns)
    files, diagnostics = source_tree(campaign)
    create_files(arguments.out, files)
    console.report(diagnostics)
    console.print(f"Imported {plural(len(campaign.stages), 'stage')} into {arguments.out}.")
    return 0


IMPORT = Command("import", "turn a pack into a project that you can edit", _configure, _import)
