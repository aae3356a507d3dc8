"""Reads and writes other programs' files."""

from collections.abc import Iterator

from kidsudoku import Command, Context, Diagnostic, Schema, Source, Stage, hookimpl
from kidsudoku.sudoku import Size

_FROM_KEY = {
    "description": (
        "A file of puzzles from another program. Each becomes a stage. The path starts at the folder "
        "that holds campaign.yaml."
    ),
    "type": "string",
    "minLength": 1,
    "examples": ["puzzles/grandma.sdm"],
}


@hookimpl
def ks_schema() -> Schema:
    return Schema(source_keys={"from": _FROM_KEY})


@hookimpl(trylast=True)
def ks_read_puzzles(data: bytes, name: str, box: Size | None, size: Size | None) -> Iterator[Stage | Diagnostic]:
    from .puzzle_file import PuzzleFile
    from .reading import read_any

    return read_any(data, PuzzleFile(name, (), box, size))


@hookimpl
def ks_expand_source(source: Source, context: Context) -> Iterator[Stage | Diagnostic]:
    if "from" in source.settings:
        from .sources import stages_from

        yield from stages_from(source, context)


@hookimpl
def ks_commands() -> list[Command]:
    from .exporting import EXPORT
    from .importing import IMPORT

    return [IMPORT, EXPORT]
