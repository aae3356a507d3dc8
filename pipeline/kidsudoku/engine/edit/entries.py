"""The text of whole entries: taking it out, and putting it in."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..yaml.nodes import Node, parse_yaml
from .items import block_insertion, flow_edit, flow_extent
from .layout import Item, Layout
from .splices import Splice, Unsafe
from .values import reads_as, value_of
from .writing import block_lines, flow_pair, indented, joined, sole_value

NOT_A_STAGE = "this is not written as a stage, which has lines such as `title:` and `puzzle:`"
_MARKER = re.compile(r"^(?:---|\.\.\.)(?=\s)", re.MULTILINE)
_BARE_MARKER = re.compile(r"---[ \t]*\n")


@dataclass(frozen=True, slots=True)
class Slot:
    """Where an entry stands: in a list, or as a document of its own."""

    node: Node
    parent: Node | None = None
    index: int = 0


def extent(layout: Layout, slot: Slot) -> range:
    """Return the text of an entry with its own comments."""
    if slot.parent:
        item = layout.items(slot.parent)[slot.index]
        return flow_extent(layout, item) if item.flow else layout.lines(item)
    text, node = layout.text, slot.node
    start = layout.above(node.start)
    if marker := _marker_before(layout, node):
        if not _BARE_MARKER.match(text, marker.start()):
            start = marker.end()
        elif "yaml-language-server" not in text[marker.end() : start]:
            start = layout.line_end(marker.end()) + 1
    following = _MARKER.search(text, node.end)
    return range(start, following.start() if following else len(text))


def standalone_text(layout: Layout, slot: Slot) -> str:
    if not isinstance(slot.node.value, dict):
        raise Unsafe(NOT_A_STAGE)
    node, span = slot.node, extent(layout, slot)
    value = value_of(node, layout.text)
    is_linked = any(layout.anchor(each) or layout.alias(each) for each in layout.walk(node))
    if not node.flow and not is_linked:
        text = _dedented(layout, slot, span)
        if (again := sole_value("-\n" + joined(text.split("\n"), 2))) and reads_as(again, value):
            return text
    return joined([*layout.comments(node, span.start, span.stop), *(block_lines(value) or ["{}"])])


def insertion(layout: Layout, beside: Slot, after: bool, text: str) -> Iterator[Splice]:
    """Put the text of an entry before or after another."""
    if beside.parent:
        yield from list_insertion(layout, beside.parent, beside.index + after, text)
        return
    span = extent(layout, beside)
    if after:
        yield Splice(span.stop, span.stop, f"---\n{text}")
    elif layout.column(span.start):
        position = layout.line_start(span.start)
        yield Splice(position, position, f"---\n{text}")
    else:
        yield Splice(span.start, span.start, f"{text}---\n")


def list_insertion(layout: Layout, parent: Node, at: int, text: str) -> Iterator[Splice]:
    items = layout.items(parent)
    if parent.flow:
        yield from flow_edit(layout, parent, items, (), at, [_in_braces(layout, parent, items, text)])
        return
    model = items[min(at, len(items) - 1)]
    is_beside_dash = model.lead < model.value.start < layout.line_end(model.start)
    lines = as_list_item(text, model.value.start - model.start if is_beside_dash else 2)
    if len(items) > 1 and layout.text.startswith("\n\n", layout.lines(items[1]).start - 2):
        lines = ["", *lines] if at else [*lines, ""]
    yield block_insertion(layout, items, at, lines)


def as_list_item(text: str, width: int = 2) -> list[str]:
    lines = text.removesuffix("\n").split("\n")
    first = next(index for index, line in enumerate(lines) if line.strip() and not line.lstrip().startswith("#"))
    return [*lines[:first], "-".ljust(width) + lines[first], *indented(lines[first + 1 :], width)]


def removal(layout: Layout, slot: Slot, holder: Item | None) -> Iterator[Splice]:
    """`holder` is the key of the entry's list, if it has one."""
    text, span = layout.text, extent(layout, slot)
    start, stop = span.start, span.stop
    if slot.parent and slot.parent.flow:
        yield from flow_edit(layout, slot.parent, layout.items(slot.parent), [slot.index], 0, [])
        return
    if slot.parent:
        if holder and len(slot.parent.children) == 1:
            yield Splice(holder.lead, holder.lead, " []")
        if slot.index:
            start = layout.line_end(len(text[:start].rstrip())) + 1
            start = max(start, layout.lines(layout.items(slot.parent)[slot.index - 1]).stop)
        elif len(slot.parent.children) > 1:
            stop = layout.line_start(len(text) - len(text[stop:].lstrip()))
    elif layout.column(start):
        start = layout.line_start(start)
    elif following := _BARE_MARKER.match(text, stop):
        stop = following.end()
    elif start and _BARE_MARKER.match(text, layout.line_start(start - 1)):
        start = layout.line_start(start - 1)
    yield Splice(start, stop)


def document_reordering(layout: Layout, slots: Sequence[Slot], order: Sequence[int]) -> list[Splice]:
    """Return nothing unless all are documents that start on a line of their own."""
    if any(slot.parent for slot in slots):
        return []
    spans = [extent(layout, slot) for slot in slots]
    if any(layout.column(span.start) for span in spans):
        return []
    return [Splice(span.start, span.stop, spans[index]) for span, index in zip(spans, order, strict=True)]


def _marker_before(layout: Layout, node: Node) -> re.Match[str] | None:
    start = layout.line_start(node.start)
    while not (marker := _MARKER.match(layout.text, start)) and start:
        start = layout.line_start(start - 1)
    return marker


def _dedented(layout: Layout, slot: Slot, span: range) -> str:
    text = layout.text[span.start : span.stop]
    column = layout.column(slot.node.children[0].start)
    if slot.parent:
        dash = layout.items(slot.parent)[slot.index].start - span.start
        text = f"{text[:dash]} {text[dash + 1 :]}"
    elif layout.column(span.start):
        text = text.lstrip(" \t")
    lines = [line[:column].lstrip(" ") + line[column:] for line in text.split("\n")]
    return "\n".join(lines).lstrip(" \n").rstrip("\n") + "\n"


def _in_braces(layout: Layout, parent: Node, items: Sequence[Item], text: str) -> str:
    inner, node = Layout(text), parse_yaml(text.encode(), "").documents[0]
    quotes = layout.has_quoted_keys(parent)
    value = value_of(node, "" if quotes else text)
    pairs = ", ".join(flow_pair(key, item, quotes) for key, item in value.items())
    indent = " " * (layout.column(items[0].start if items else parent.start) + 1)
    comments = "".join(f" {comment}\n{indent}" for comment in inner.comments(node, 0, len(text)))
    return f"{{{comments}{pairs}}}"
