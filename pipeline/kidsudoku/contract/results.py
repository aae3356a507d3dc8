"""What a hook may return. A faulty value is refused here, or it would crash a later plugin, which gets the blame."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from ..formats.art.atlas import count_symbols, read_sheet
from ..formats.meta import read_meta
from ..formats.names import folded_name, is_safe_name
from ..formats.pack.campaign_json import INFO_NAME
from ..hookspecs import RESULT_TYPES, Command, Schema
from ..kinds import RuleKind
from ..model import (
    Atlas,
    Diagnostic,
    Place,
    Problem,
    Request,
    Resource,
    Solution,
    Source,
    Stage,
    Theme,
    Translation,
    error,
)
from ..sudoku import LEVELS, Grade, Shape
from ..wording import join_words, quoted
from ..words.texts import is_text_key

_IDS = range(2**32)


def check_result(hook: str, result: object) -> None:
    """Raise TypeError, with words for the plugin's author, unless a hook may return this."""
    allowed = (*RESULT_TYPES[hook], Diagnostic)
    kind = next((kind for kind in allowed if isinstance(result, kind)), None)
    if kind is None:
        kinds = join_words((kind.__name__ for kind in allowed), "or")
        raise TypeError(f"it returned {type(result).__name__}, but must return {kinds}")
    if kind in _FAULTS and (fault := next(_FAULTS[kind](result), None)):
        raise TypeError(fault)


def no_puzzle_found() -> Diagnostic:
    """What `ks_read_puzzles` comes to when no plugin answers."""
    hint = "write one puzzle on each line, with a dot for each empty cell"
    return error("unknown-format", "there is no puzzle in this file", hint=hint)


def _are(kind: Any, *values: object) -> bool:
    return all(isinstance(value, kind) for value in values)


def _is_place(place: object) -> bool:
    return isinstance(place, Place) and _are(str, place.file) and _are(int | None, place.line, place.column)


def _diagnostic_faults(diagnostic: Diagnostic) -> Iterator[str]:
    has_texts = _are(str, diagnostic.code, diagnostic.message, diagnostic.hint)
    has_places = all(map(_is_place, (diagnostic.place, *diagnostic.also)))
    if not has_texts or not has_places or diagnostic.severity not in ("error", "warning", "note"):
        yield "a diagnostic needs a code, a message, a Place and a hint, in that order"


def _command_faults(command: Command) -> Iterator[str]:
    if not _are(str, command.name, command.summary) or not callable(command.configure) or not callable(command.run):
        yield "a Command needs a name and a summary as str, and then two functions"


def _schema_faults(schema: Schema) -> Iterator[str]:
    parts = (schema.options, schema.stage_keys, schema.source_keys)
    if not _are(Mapping, *parts) or not _are(Mapping, *schema.source_keys.values()):
        yield "each part of a Schema is a dict from a key to its JSON Schema"
    if not _are(Sequence, schema.rules) or not _are(RuleKind, *schema.rules):
        yield "a Schema's rules are a list of RuleKind"
    for kind in schema.rules:
        if not (_are(str, kind.name, kind.title, kind.sentence) and _are(Mapping, kind.schema) and callable(kind.read)):
            yield "a RuleKind needs a name, a title and a sentence as str, a JSON Schema, and a function to read with"
        if kind.name.replace(",", " ").casefold().split() != [kind.name]:
            yield f"a rule's name has no capitals, spaces or commas, unlike {quoted(kind.name)}"


def _stage_faults(stage: Stage) -> Iterator[str]:
    if not _are(Shape, stage.shape) or not _are(Mapping, stage.settings) or not _is_place(stage.place):
        yield "a Stage needs a Shape, a mapping as its settings, and a Place"
    if not _are(str, stage.title, stage.theme, stage.chapter):
        yield "a Stage's title, theme and chapter are str"
    yield from _translation_faults(stage.translations)
    if not isinstance(stage.groups, tuple) or not _are(str, *stage.groups):
        yield "a Stage's groups are a tuple of str"
    if stage.meta is not None:
        try:
            read_meta(stage.meta)
        except ValueError as cause:
            yield f"a Stage's {cause}"
    if stage.id is not None and not (isinstance(stage.id, int) and stage.id in _IDS):
        yield f"a Stage's id is a whole number from 0 to {_IDS[-1]:,}"
    if stage.solution is not None and not (_are(bytes, stage.solution) and len(stage.solution) == len(stage.givens)):
        yield "a Stage's solution is bytes, one for each cell"


def _translation_faults(translations: tuple[Translation, ...]) -> Iterator[str]:
    is_sound = isinstance(translations, tuple) and _are(Translation, *translations)
    if not is_sound or not all(_are(str, each.language, each.text) and is_text_key(each.key) for each in translations):
        yield "translations are a tuple of Translation, each with the name of a text's field and two str"


def _request_faults(request: Request) -> Iterator[str]:
    if not _are(Source, request.source) or not _are(int, request.count) or request.count < 0:
        yield "a Request needs its source, and how many stages it will make"


def _solution_faults(solution: Solution) -> Iterator[str]:
    grade = solution.grade
    if grade is None:
        return
    if not isinstance(grade, Grade) or grade.level not in LEVELS:
        yield f"a Solution's grade is a Grade, with the level {join_words(map(quoted, LEVELS), 'or')}"
    if not _are(int | float, grade.effort) or not 0 <= grade.effort < math.inf:
        yield "a Grade's effort is a number from 0 up"


def _theme_faults(theme: Theme) -> Iterator[str]:
    if not _are(str, theme.name, theme.author, theme.license, *theme.picture_names):
        yield "a Theme's name, author, license and picture names are str"
    if not _are(int, theme.symbols) or not _are(bytes, *theme.originals) or 0 < len(theme.originals) < theme.symbols:
        yield "a Theme needs its number of symbols, and no originals or one as bytes for each"
    yield from _translation_faults(theme.translations)
    if theme.atlas is None:
        return
    if not _are(Atlas, theme.atlas) or not _are(bytes, theme.atlas.plist, theme.atlas.png):
        yield "a Theme's atlas is an Atlas of two files' bytes"
    try:
        frames = count_symbols(read_sheet(theme.atlas.plist).frames)
    except Problem as problem:
        yield str(problem)
    else:
        if frames < theme.symbols:
            yield f"a Theme with {theme.symbols} symbols needs as many frames, but its atlas has {frames}"


def _resource_faults(resource: Resource) -> Iterator[str]:
    if not (_are(bytes, resource.content) and _are(str, resource.name) and is_safe_name(resource.name)):
        yield "a Resource needs a plain file name, and its content as bytes"
    if folded_name(resource.name) == INFO_NAME:
        yield f"a Resource cannot be called {INFO_NAME}, which holds the pack's titles"


_FAULTS: dict[type, Callable[[Any], Iterator[str]]] = {
    Diagnostic: _diagnostic_faults,
    Command: _command_faults,
    Schema: _schema_faults,
    Stage: _stage_faults,
    Request: _request_faults,
    Solution: _solution_faults,
    Theme: _theme_faults,
    Resource: _resource_faults,
}
"""Only a value's first fault is asked for, so each test may rely on those before it."""
