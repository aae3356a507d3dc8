"""The key `from`."""

import posixpath
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from kidsudoku import Context, Diagnostic, Problem, Source, Stage
from kidsudoku.formats import read_sizes
from kidsudoku.wording import quoted

from .puzzle_file import PuzzleFile, Result, Results
from .reading import read_any

_MOST_SEARCHED = 2000


def stages_from(source: Source, context: Context) -> Results:
    try:
        puzzles = _read(source, context)
    except Problem as problem:
        faults = problem.within(source.place.at("from")).diagnostics
        hinted = (_with_hint(each, source.settings["from"], context) for each in faults)
        raise type(problem)(*hinted) from problem
    for each in puzzles:
        yield _of_source(each, source) if isinstance(each, Stage) else each


def _read(source: Source, context: Context) -> Sequence[Result]:
    """The hook that reads a file is told neither of this stage's rules, nor of those that only this project has."""
    box, size = read_sizes(source)
    puzzles = context.read_puzzles(source.settings["from"], box, size)
    shape = source.shape if size in ((5, 5), (7, 7)) else None
    codes = ("unknown-rule", "bad-shape") if shape else ("unknown-rule",)
    fault = next((each for each in puzzles if isinstance(each, Diagnostic) and each.code in codes), None)
    if not fault:
        return puzzles
    file = PuzzleFile(fault.place.file, (), box, size, kinds=context.rule_kinds, shape=shape)
    return [*read_any(context.read(file.name), file)]


def _of_source(stage: Stage, source: Source) -> Stage:
    """Only a file that has a stage's keys, as our JSON does, gives it a theme, an id or leave to be ambiguous."""
    own = stage.settings
    settings = {"unique": False, **source.settings} if own.get("unique") is False else source.settings
    return replace(stage, settings=settings, theme=own.get("theme", ""), id=own.get("id"))


def _with_hint(fault: Diagnostic, path: str, context: Context) -> Diagnostic:
    if fault.code != "missing-file":
        return fault
    if "*" in path:
        return replace(fault, hint="`from` takes one file, so write a stage for each")
    name = posixpath.basename(path.replace("\\", "/"))
    for other in islice(_files_in(".", context), _MOST_SEARCHED):
        if posixpath.basename(other) == name:
            return replace(fault, hint=f"did you mean {quoted(other)}? Paths start at the folder of campaign.yaml")
    return fault


def _files_in(folder: str, context: Context, depth: int = 3) -> Iterator[str]:
    try:
        names = context.list(folder)
    except Problem:
        return
    for name in names:
        path = posixpath.normpath(f"{folder}/{name}")
        if not name.endswith("/"):
            yield path
        elif depth:
            yield from _files_in(path, context, depth - 1)
