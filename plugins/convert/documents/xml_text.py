"""XML: OpenSudoku's, and any other with boards in its attributes or its text."""

import re
from collections.abc import Sequence
from xml.parsers import expat
from xml.sax.saxutils import escape

from kidsudoku import Campaign, Stage
from kidsudoku.formats import board_line
from kidsudoku.wording import printable

from ..puzzle_file import PuzzleFile, Result
from ..text.fields import read_field
from .json_text import read_string


def read_xml(text: str, file: PuzzleFile) -> list[Result]:
    results: list[Result] = []
    parser = expat.ParserCreate("utf-8")
    parser.buffer_text, parser.buffer_size = True, len(text.encode()) + 1
    first = file.start + text[: len(text) - len(text.lstrip())].count("\n")
    element = file.place(first)

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal element
        element = file.place(first + parser.CurrentLineNumber - 1)
        if tag.rpartition(":")[2].lower() == "game" and "data" in attributes:
            results.extend(read_field(_givens(attributes.pop("data")), element, file))
        for value in attributes.values():
            take(value)

    def take(value: str) -> None:
        results.extend(read_string(value, element, file))

    def refuse_entities(*_: object) -> None:
        raise expat.ExpatError("it defines entities")

    parser.StartElementHandler, parser.CharacterDataHandler = start, take
    parser.EndElementHandler, parser.EntityDeclHandler = lambda tag: None, refuse_entities
    try:
        parser.Parse(text.lstrip().encode(), True)
    except expat.ExpatError as cause:
        number = first + parser.CurrentLineNumber - 1
        return [file.error("bad-puzzle-file", f"this XML cannot be read: {cause}", number, "export it again")]
    return results


def _givens(data: str) -> str:
    """A game in progress has `value|notes|editable|` for each cell, and its givens are those not editable."""
    fields = [field.strip() for field in re.sub(r"^\s*version:\s*\d+\s", "", data).split("|")]
    stride = len(fields) // 81
    if stride < 3:
        return "".join(data.split())
    return "".join(fields[at] if fields[at + stride - 1] == "0" else "0" for at in range(0, 81 * stride, stride))


def write_opensudoku(campaign: Campaign, stages: Sequence[Stage]) -> str:
    words = {"name": campaign.title, "author": campaign.author, "description": campaign.description}
    lines = [f"  <{tag}>{escape(printable(text))}</{tag}>" for tag, text in words.items() if text]
    lines += [f'  <game data="{board_line(stage.givens).replace(".", "0")}"/>' for stage in stages]
    text = "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', "<opensudoku>", *lines, "</opensudoku>"])
    # As ASCII, it comes through a pipe whole, whatever the system's encoding.
    return text.encode("ascii", "xmlcharrefreplace").decode()
