"""Targets for what people write, or save from other programs."""

import io
import re
import shutil
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import redirect_stderr, redirect_stdout, suppress
from functools import cache
from pathlib import Path
from unittest import mock

from kidsudoku_plugins.convert import ks_read_puzzles
from kidsudoku_plugins.convert.documents.ipuz import write_ipuz
from kidsudoku_plugins.play.program import main as play
from kidsudoku_plugins.play.session import Session
from kidsudoku_plugins.solve.stream import batches

from kidsudoku import Options, Place, Problem, Source, Stage, load_campaign
from kidsudoku.class_lists.reading import read_class_list
from kidsudoku.engine.edit.document import YamlDocument
from kidsudoku.engine.plugins.dispatch import usable_plugins
from kidsudoku.engine.project.schemas import campaign_checker
from kidsudoku.engine.rule_reading import shape_with_rules
from kidsudoku.engine.yaml.entries import entries_of
from kidsudoku.engine.yaml.nodes import only_document, parse_yaml
from kidsudoku.formats import decode_rules, decode_text, encode_rules, read_board, stage_to_json, stage_yaml
from kidsudoku.formats.project.yaml_text import rules_yaml
from kidsudoku.formats.puzzle.writing import board_rows
from kidsudoku.words.catalogue import read_catalogue

from .binary import campaign
from .checking import check_diagnostics, promised
from .seeds import FIXTURES

_PROJECT = FIXTURES / "release-0.2/project"
_ODS = {
    "mimetype": b"application/vnd.oasis.opendocument.spreadsheet",
    "META-INF/manifest.xml": b"<manifest:manifest/>",
}
_MUCH_WORK = re.compile(rb"count\W+\w\w|generate(?s:.*)(hard|evil|clues)|(hard|evil|clues)(?s:.*)generate")
"""A request may take long and be no hang."""
_plugins_found_once = cache(usable_plugins)


@cache
def _scratch() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory()


def puzzle_text(data: bytes) -> None:
    text = decode_text(data, "a")
    for sizes in [{}, {"box": "2x2"}, {"box": "2x3", "size": "4x6"}]:
        for written in [text, tuple(text.split("\n"))]:
            with suppress(Problem):
                shape, cells = read_board(Source({"puzzle": written, **sizes}, Place("a")))
                with promised():
                    again = Source({"puzzle": "\n".join(board_rows(shape, cells))}, Place("a"))
                    assert read_board(again, shape=shape)[1] == cells


def puzzle_file(data: bytes) -> None:
    for stage in ks_read_puzzles(data, "a", None, None):
        if isinstance(stage, Stage):
            with promised():
                parse_yaml(stage_yaml(stage).encode(), "a.yaml")


def ipuz_files() -> Iterator[bytes]:
    ours = {"diagonal", "no-boxes", "jigsaw"}
    stages = [stage for stage in campaign().stages[1:] if {rule.name for rule in stage.shape.rules} <= ours]
    return (write_ipuz(campaign(), stage).encode() for stage in stages)


def stage_objects() -> Iterator[bytes]:
    return (stage_to_json(stage).encode() for stage in campaign().stages)


def sheet(data: bytes) -> None:
    """The input is the XML inside a workbook, since no change to a zip file survives its checksum."""
    if b"table:" in data:
        parts = _ODS | {"content.xml": data}
    else:
        with zipfile.ZipFile(_PROJECT / "puzzles.xlsx") as book:
            parts = {name: book.read(name) for name in book.namelist()} | {"xl/worksheets/sheet1.xml": data}
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as book:
        for name, content in parts.items():
            book.writestr(name, content)
    puzzle_file(buffer.getvalue())


def solve_stream(data: bytes) -> None:
    path = Path(_scratch().name, "puzzles.txt")
    path.write_bytes(data)
    with mock.patch("kidsudoku.engine.loading.usable_plugins", _plugins_found_once):
        for _, diagnostics in batches(str(path), None, None):
            check_diagnostics(diagnostics)


def typed_commands(data: bytes) -> None:
    """What is typed or pasted into `ks-play`, which here can touch no file."""
    typed, said = io.TextIOWrapper(io.BytesIO(data)), io.StringIO()
    no_files = mock.patch.multiple(Session, _save=mock.DEFAULT, _load=mock.DEFAULT, _export=mock.DEFAULT)
    with no_files, mock.patch("sys.stdin", typed), redirect_stdout(said), redirect_stderr(said):
        status = play(["4", "4", "--debug"])
    assert status == 0, said.getvalue()


def class_list(data: bytes) -> None:
    assert all(pupil.name.encode() for pupil in read_class_list(data, "a.csv", campaign())[0])


def catalogue(data: bytes) -> None:
    read_catalogue(decode_text(data, "cy.po"), "cy.po", "cy")


def written_rules() -> Iterator[bytes]:
    return (rules_yaml(stage.shape).encode() for stage in campaign().stages)


def rules(data: bytes) -> None:
    match only_document(parse_yaml(data, "a.yaml"), "a.yaml"):
        case {"rules": value}:
            shape = shape_with_rules(value, (4, 4), (2, 2))
            if shape.rules:
                assert decode_rules(encode_rules(shape), shape.box, shape.size) == shape


def yaml(data: bytes) -> None:
    for entry in entries_of(parse_yaml(data, "a.yaml"), "a.yaml"):
        campaign_checker().conform(entry.raw, entry.place)


def project_with(file: str) -> Callable[[bytes], None]:
    """Return a target that loads, checks and solves a project in which the input is this file."""

    def load(data: bytes) -> None:
        folder = Path(_scratch().name, Path(file).stem)
        if not folder.exists():
            shutil.copytree(_PROJECT, folder, ignore=shutil.ignore_patterns("*-rules.yaml"))
            theme = "shapes" if file.startswith("themes") else "numbers"
            (folder / "campaign.yaml").write_text(f"title: A\ntheme: {theme}\nlanguages: [es]")
            (folder / "stages/classic.yaml").write_text("puzzle: 1.3..41221.3.32.")
        (folder / file).write_bytes(data)
        if not _MUCH_WORK.search(data):
            check_diagnostics(load_campaign(folder, Options(cache=False, jobs=1))[1])

    return load


_EDITS: list[Callable[[YamlDocument], object]] = [
    lambda document: document.with_keys({("title",): "No: #1", ("plugins", "book", "paper"): "a5", ("theme",): None}),
    lambda document: document.with_keys({("puzzle",): "1 .\n. 1\n", ("groups",): ["a"], ("title",): None}, 0),
    lambda document: document.with_order((), ["stages", "puzzle", "title"]),
    lambda document: document.with_entry(document.entry_count, "box: 1x3\npuzzle: 1.3\n"),
    lambda document: document.with_entry(0, document.entry_text(document.entry_count - 1)),
    lambda document: document.without_entry(0),
    lambda document: document.with_move(0, document.entry_count - 1),
    lambda document: document.with_stages(0, campaign().stages[:2], ("puzzle", "generate", "from")),
]


def yaml_edit(data: bytes) -> None:
    """An edit checks its own result, and refuses with a Problem."""
    document = YamlDocument(data, "campaign.yaml" if b"stages:" in data else "a.yaml")
    for edit in _EDITS:
        with suppress(Problem):
            edit(document)
