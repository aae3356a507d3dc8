"""What commands and scripts need of the pipeline, short of a whole build."""

from dataclasses import replace
from pathlib import Path

from ..formats.packs import decode_pack
from ..model import Campaign, Diagnostic, Place, Problem, Stage
from ..sudoku.shapes import Size
from .dispatch import Hooks
from .plugins import load_all_installed
from .tree import read_user_file


def read_pack(path: Path) -> tuple[Campaign, list[Diagnostic]]:
    """Read a `.pcd` or `.dat` file as it is, with a warning for each unfinished stage. Raises Problem."""
    data, place = read_user_file(path), Place(str(path))
    try:
        campaign, diagnostics = decode_pack(data, path.name)
    except Problem as problem:
        raise problem.within(place) from None
    return campaign, [replace(diagnostic, place=place) for diagnostic in diagnostics]


def read_puzzles(data: bytes, name: str, box: Size | None = None, size: Size | None = None) -> list[Stage | Diagnostic]:
    """Return every puzzle of a file in any format that we, or any installed plugin, can read."""
    return Hooks(load_all_installed()[0]).read_puzzles(data, name, box, size)
