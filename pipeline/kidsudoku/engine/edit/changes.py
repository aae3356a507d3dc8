"""Finding the least text to change, so that a node has another value."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from typing import Any

from kidsudoku.wording import quoted

from ..yaml.nodes import Node
from .items import block_insertion, block_removal, flow_edit, reordering
from .layout import Item, Layout
from .replacing import replacement
from .splices import Splice, Unsafe
from .values import ROW_KEYS, fingerprint, reads_as, value_of
from .writing import block_lines, can_be_plain, flow_pair, joined, one_line

_LINE_IS_DONE = re.compile(r"[ \t]*(#.*)?\n")


def mapping_changes(
    layout: Layout, node: Node, new: Mapping[str, Any], rows: bool = False, holder: Item | None = None
) -> Iterator[Splice]:
    assert isinstance(node.value, dict)
    items = layout.items(node)
    own = {item.key: item for item in reversed(items) if not item.merges}
    removed = [index for index, item in enumerate(items) if not item.merges and item.key not in new]
    _refuse_to_remove_merged(items, new)
    added = {}
    for key, value in new.items():
        if key in own:
            yield from _changes(layout, own[key], value, rows or key in ROW_KEYS)
        elif key not in node.value or not reads_as(node.value[key], value, rows or key in ROW_KEYS):
            added[key] = value
    if node.flow:
        pairs = [flow_pair(key, value, layout.has_quoted_keys(node)) for key, value in added.items()]
        yield from flow_edit(layout, node, items, removed, len(items), pairs)
    elif len(removed) == len(items):
        yield from _in_place_of_all(layout, items, holder, block_lines(added) or ["{}"])
    else:
        yield from block_removal(layout, items, removed)
        if added:
            yield block_insertion(layout, items, len(items), block_lines(added))


def _changes(layout: Layout, item: Item, new: Any, rows: bool) -> Iterator[Splice]:
    node = item.value
    if reads_as(node, new, rows):
        return
    lacks_brackets = node.flow and not layout.text.startswith(("[", "{"), layout.own_start(node))
    is_whole = layout.alias(node) or lacks_brackets or (rows and node.written)
    if not is_whole and isinstance(node.value, dict) and isinstance(new, Mapping):
        yield from mapping_changes(layout, node, new, rows, item)
    elif not is_whole and isinstance(node.value, list) and isinstance(new, list | tuple):
        yield from _list_changes(layout, item, new, rows)
    else:
        yield replacement(layout, item, new, rows)


def _list_changes(layout: Layout, holder: Item, new: Sequence[Any], rows: bool) -> Iterator[Splice]:
    """An item that stays keeps its comments, wherever it goes. The rows and cells of a board keep their places."""
    node = holder.value
    items = layout.items(node)
    before = [fingerprint(value_of(item.value, rows=rows)) for item in items]
    after = [*map(fingerprint, new)]
    if not new and not node.flow:
        yield from _in_place_of_all(layout, items, holder, ["[]"])
    elif rows and len(items) == len(new):
        for item, value in zip(items, new, strict=True):
            yield from _changes(layout, item, value, rows)
    elif Counter(before) == Counter(after) and (node.flow or layout.starts_line(items[0].start)):
        places: dict[object, list[int]] = {}
        for index, each in enumerate(before):
            places.setdefault(each, []).append(index)
        yield from reordering(layout, items, [places[each].pop(0) for each in after])
    else:
        removed: list[int] = []
        for _, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
            paired = min(end - start, new_end - new_start)
            for offset in range(paired):
                yield from _changes(layout, items[start + offset], new[new_start + offset], rows)
            removed += range(start + paired, end)
            if added := new[new_start + paired : new_end]:
                yield from _list_insertion(layout, node, end, added)
        if node.flow:
            yield from flow_edit(layout, node, items, removed, 0, [])
        else:
            yield from block_removal(layout, items, removed)


def _list_insertion(layout: Layout, node: Node, at: int, added: Sequence[Any]) -> Iterator[Splice]:
    items = layout.items(node)
    if not node.flow:
        yield block_insertion(layout, items, at, block_lines(added))
        return
    has_plain_words = any(layout.text[item.start].isalpha() for item in items)
    texts = []
    for value in added:
        is_plain = has_plain_words and isinstance(value, str) and can_be_plain(value, flow=True)
        texts.append(value if is_plain else one_line(value, True, layout.has_quoted_keys(node)))
    yield from flow_edit(layout, node, items, (), at, texts)


def _in_place_of_all(layout: Layout, items: list[Item], holder: Item | None, lines: list[str]) -> Iterator[Splice]:
    """Write lines in the place of all the items of a block."""
    first, stop = items[0].start, layout.lines(items[-1]).stop
    if holder and lines in (["{}"], ["[]"]) and layout.starts_line(first):
        position = holder.lead
        if not _LINE_IS_DONE.match(layout.text, position):
            position = holder.value.start + len(layout.anchor(holder.value)) + 1
        yield Splice(position, position, f" {lines[0]}")
        yield Splice(layout.line_start(first), stop)
    else:
        column = layout.column(first)
        yield Splice(first, stop, joined(lines, column)[column:])


def _refuse_to_remove_merged(items: list[Item], new: Mapping[str, Any]) -> None:
    for merged in (item.value for item in items if item.merges):
        for source in merged.value if isinstance(merged.value, list) else [merged]:
            for key in source.keys:
                if key not in new:
                    raise Unsafe(f"{quoted(key)} cannot be taken away here, as `<<` brings it in from another place")
