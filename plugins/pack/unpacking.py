"""The command `unpack`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from kidsudoku import Command, Console, Place, Problem, read_pack, write_outputs
from kidsudoku.formats import game_files
from kidsudoku.wording import plural

from .game import left_out_of_game


def _configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a .pcd pack")
    parser.add_argument(
        "--out",
        type=Path,
        metavar="DIR",
        required=True,
        help="where to write, such as the game's Resources folder",
    )
    parser.add_argument("--force", action="store_true", help="replace files there that ks-build did not make")


def _unpack(arguments: Namespace, console: Console) -> int:
    campaign, diagnostics = read_pack(arguments.file)
    console.report([*diagnostics, *left_out_of_game(campaign)])
    try:
        files = game_files(campaign, with_resources=True)
    except Problem as problem:
        raise problem.within(Place(str(arguments.file))) from problem
    # Nothing is removed: in the game's folder, the art of the last pack may be all the art there is.
    write_outputs(arguments.out, files, force=arguments.force, add=True)
    count = sum(not stage.shape.rules for stage in campaign.stages)
    console.print(f"Unpacked {plural(count, 'stage')} into {arguments.out}:")
    for file in files:
        console.print(f"  {file.path}")
    return 0


UNPACK = Command("unpack", "turn a pack into the files that the game loads", _configure, _unpack)
