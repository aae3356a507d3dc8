"""The keys that give a stage its shape and its rules, changed no more than they must be."""

from typing import Any

from kidsudoku import errors_in
from kidsudoku.sudoku import size_text

from ..editing.draft import Draft
from .paints import paint_of, value_of, values_in
from .sketches import BOXLESS_SIDES, Sketch


def shape_keys(draft: Draft, sketch: Sketch, own: dict[str, Any]) -> dict[str, str | None]:
    """Return the box, and the size too where it is needed, or would else be another's."""
    if sketch.size[0] in BOXLESS_SIDES or not sketch.has_boxes(draft.live.rule_kinds()):
        return {"box": None, "size": size_text(sketch.size)}
    needs_size = sketch.size[0] == 1 or "size" in own or "generate" in own or "size" in draft.defaults()
    return {"box": size_text(sketch.box), **({"size": size_text(sketch.size)} if needs_size else {})}


def set_rules(draft: Draft, file: str, index: int, sketch: Sketch) -> None:
    keys, inherited = draft.document(file).value(index), values_in(draft.defaults().get("rules"))
    own = keys.get("rules")
    old, side = inherited if own is None else values_in(own), sketch.size[0]
    same = {name for name, paint in sketch.paints.items() if name in old and _is_written(paint, old[name], side)}
    # A paint may have left out what was wrong, such as the sum of a cage that is not there.
    if any(each.place.keys[:1] == ("rules",) for each in errors_in(draft.entry(file, index).diagnostics)):
        same = {name for name in same if value_of(sketch.paints[name], side, old[name]) == old[name]}
    if same == old.keys() == sketch.paints.keys():
        return
    new = {name: value_of(paint, side, old.get(name)) for name, paint in sketch.paints.items()}
    if isinstance(own, dict) and new:
        changes: dict[tuple[str, ...], Any] = {("rules", name): None for name in old if name not in new}
        changes |= {("rules", name): value for name, value in new.items() if name not in same}
    else:
        changes = {("rules",): rules_value(new, bool(inherited), as_list=isinstance(own, list) or "generate" in keys)}
    before = draft.document(file)
    after = before.with_keys(changes, index)
    whole: dict[tuple[str, ...], Any] = {("rules",): {name: new[name] for name in (*old, *new) if name in new}}
    # Between brackets, rows and signs would stand in quotes on one line. So the rule is written anew, or else all are.
    for anew in (changes, whole):
        if after.entry_text(index).count('"') > before.entry_text(index).count('"'):
            after = before.with_keys(dict.fromkeys(anew), index).with_keys(anew, index)
    draft.write(file, after.data)


def rules_value(values: dict[str, Any], overrules_defaults: bool, *, as_list: bool) -> Any:
    if not values:
        return [] if overrules_defaults else None
    return [*values] if as_list and all(value is True for value in values.values()) else values


def _is_written(paint: dict[str, Any], value: Any, side: int) -> bool:
    signs = {"signs": [tuple(sign) for sign in paint["signs"]]} if "signs" in paint else {}
    return paint_of(paint["tool"], value, side) == paint | signs
