"""Writing boards into stage files."""

import copy
from contextlib import suppress
from dataclasses import replace
from typing import Any

from kidsudoku import Diagnostic, Place, Problem, Source, Stage, YamlDocument, errors_in, read_puzzles
from kidsudoku.formats import board_line, cell_place, read_board, read_sizes, stage_yaml
from kidsudoku.sudoku import Shape, is_solution
from kidsudoku.words import translatable

from ..editing.draft import Draft
from ..editing.new_keys import yaml_text
from ..painting.sketches import Paints, Sketch, numbers_of, painted_sketch, unfinished_board, values_of, without_boxes
from ..painting.writing import set_rules, shape_keys
from ..problem_view import problem_view
from ..refusals import refusal
from .arranging import insert

_MOST_PASTED = 200
_HOW = "give each row a line, with a dot for each empty cell, and no number above the count of cells in a box"


def board_of(shape: Shape, cells: str) -> Stage:
    """Read a board as the page sends it. Raises ValueError."""
    stage = Stage(shape, bytes(map(int, cells.replace(".", "0"))))
    if max(stage.givens) > stage.shape.symbols:
        raise ValueError("a symbol is too big for its board")
    return stage


def add_board(draft: Draft, position: int, shape: list[int], cells: str, rules: Paints | None = None) -> int:
    sketch = Sketch(shape, rules or {})
    insert(draft, [_text_of(draft, sketch, board_of(sketch.grid, cells))], position)
    return position


def set_board(draft: Draft, file: str, index: int, shape: list[int], cells: str, rules: Paints) -> None:
    entry, sketch = draft.entry(file, index), Sketch(shape, rules)
    (old,) = entry.stages or filter(None, [unfinished_board(entry, draft.defaults())])
    own, new = draft.document(file).value(index), board_of(sketch.grid, cells)
    is_same_grid = numbers_of(old.shape, old.settings) == tuple(shape)
    patched = is_same_grid and _patched(old, new.givens, own.get("puzzle"))
    changes: dict[str, Any] = {"puzzle": patched or _rows_of(draft, sketch, new)}
    # Once the boxes are back, a `box` that nothing took notice of has to be right.
    if not is_same_grid or read_sizes(Source(old.settings, Place()))[0] not in (None, sketch.box):
        changes |= shape_keys(draft, sketch, own)
    if "solution" in own and not _still_solves(old.solution, sketch, new.givens, draft):
        changes["solution"] = None
    draft.set_keys(file, {(key,): value for key, value in changes.items()}, index)
    set_rules(draft, file, index, sketch)


def paste_boards(draft: Draft, text: str, position: int, shape: list[int] | None = None) -> dict[str, Any]:
    """Add every puzzle of some text. With the `shape` of a board that is being drawn, the first is only returned."""
    stages, diagnostics = _read_pasted(text, Sketch(shape).grid if shape else None)
    added = stages[1:] if shape else stages
    if len(added) > _MOST_PASTED:
        raise refusal(translatable("These are too many puzzles to paste. Open them as a file, on the first screen."))
    if added:
        insert(draft, [_text_of(draft, _sketch_of(draft, stage), stage) for stage in added], position)
    sketch = _sketch_of(draft, stages[0])
    first = {"shape": sketch.numbers, "rules": sketch.paints, "givens": board_line(stages[0].givens)}
    return {"first": first, "added": len(added), "problems": [*map(problem_view, diagnostics)]}


def _sketch_of(draft: Draft, stage: Stage) -> Sketch:
    return painted_sketch(numbers_of(stage.shape, {}), values_of(stage.shape), draft.live.rule_kinds())


def freeze(draft: Draft, file: str, index: int) -> int:
    """Write out the stages of a request or another source as boards. Returns the position of the first."""
    entry = draft.entry(file, index)
    if not entry.stages or errors_in(entry.diagnostics):
        raise refusal(translatable("These stages have a problem, so they cannot be turned into boards yet."))
    keys = draft.live.schema("stage")["$defs"]["keys"]["properties"]
    source_keys = [key for key, schema in keys.items() if isinstance(schema, dict) and schema.get("x-source")]
    draft.write(file, draft.document(file).with_stages(index, entry.stages, source_keys).data)
    return draft.snapshot.entries.index(entry)


def _read_pasted(text: str, shape: Shape | None) -> tuple[list[Stage], list[Diagnostic]]:
    """A board that does not show its shape is taken to have that of the one in hand."""
    results = read_puzzles(text.encode(errors="replace"), "pasted")
    if errors_in(results) and shape and not shape.has_boxes:
        with suppress(Problem):
            results = [Stage(*read_board(Source({"puzzle": text}, Place()), shape=shape))]
    elif errors_in(results) and shape:
        fitted = read_puzzles(text.encode(errors="replace"), "pasted", shape.box, shape.size)
        results = results if errors_in(fitted) else fitted
    if errors := errors_in(results):
        raise Problem(
            *(replace(each, message=each.message.replace("this file", "this text"), hint=_HOW) for each in errors)
        )
    return [each for each in results if isinstance(each, Stage)], [
        each for each in results if isinstance(each, Diagnostic)
    ]


def _rows_of(draft: Draft, sketch: Sketch, stage: Stage) -> str:
    """Lines are drawn between the boxes only where these count."""
    has_boxes = sketch.has_boxes(draft.live.rule_kinds())
    plain = Stage(sketch.grid if has_boxes else without_boxes(sketch.size[0]), stage.givens)
    rows: str = YamlDocument(stage_yaml(plain).encode(), "new.yaml").value()["puzzle"]
    return rows


def _text_of(draft: Draft, sketch: Sketch, stage: Stage) -> str:
    title = {"title": stage.title} if stage.title else {}
    rules = {"rules": sketch.values} if sketch.paints else {}
    return yaml_text({**title, **shape_keys(draft, sketch, {}), "puzzle": _rows_of(draft, sketch, stage), **rules})


def _still_solves(solution: bytes | None, sketch: Sketch, givens: bytes, draft: Draft) -> bool:
    with suppress(Problem):
        if solution and is_solution(sketch.shape(draft.live.rule_kinds()), solution):
            return all(given in (0, each) for given, each in zip(givens, solution, strict=True))
    return False


def _patched(old: Stage, givens: bytes, written: Any) -> Any:
    """Return the puzzle as its author laid it out, with only the changed cells replaced, or None if that fails."""
    if written is None:
        return None
    holder = [copy.deepcopy(written)]
    blank = next((_at(holder, cell_place(old, cell)) for cell, given in enumerate(old.givens) if not given), ".")
    with suppress(LookupError, Problem, TypeError):
        for cell, (before, after) in enumerate(zip(old.givens, givens, strict=True)):
            if before != after:
                _put(holder, cell_place(old, cell), str(after) if after else blank if blank in "0_x" else ".")
        if read_board(Source({**old.settings, "puzzle": holder[0]}, Place()), shape=old.shape)[1] == givens:
            return holder[0]
    return None


def _text_at(holder: list[Any], place: Place) -> tuple[list[Any], int]:
    """Return the list in which a cell's text stands, and its index there."""
    *outer, last = (0, *map(int, place.keys[1:]))
    for index in outer:
        holder = holder[index]
    return holder, last


def _at(holder: list[Any], place: Place) -> str:
    items, index = _text_at(holder, place)
    return str(items[index] or ".")[place.offset or 0 :][:1] or "."


def _put(holder: list[Any], place: Place, char: str) -> None:
    items, index = _text_at(holder, place)
    text, offset = items[index] or "", place.offset or 0
    items[index] = text[:offset] + char + text[offset + 1 :]
