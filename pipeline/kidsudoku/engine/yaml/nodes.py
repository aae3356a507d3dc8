"""YAML as a tree of nodes that keep their text and position.

PyYAML's own loader would read the row `0120` as 80 and the title `No` as False. Here every scalar
stays text until a schema says what it is, and the rules on depth, aliases and keys are in one place.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from kidsudoku.formats.text import decode_text
from kidsudoku.model import Diagnostic, Place, Problem, error
from kidsudoku.wording import quoted

from .syntax_errors import syntax_diagnostic

MAX_YAML_BYTES = 32 * 1024 * 1024
MAX_DEPTH = 64

_NOTHING = ("~", "null", "Null", "NULL")
_PROPERTIES = re.compile(r"(?:[&!]\S*\s+)*")
_TEXT_CUT_BY_COMMENT = re.compile(r" +#[^\s#].*")
_YAML_TAG = re.compile(r"tag:yaml\.org,2002:(str|int|float|bool|null|timestamp|binary|merge)")
_REST_OF_LINE = re.compile(".*")


@dataclass(frozen=True, slots=True)
class Written:
    """A value that YAML reads in one way, and its author may have meant as plain `text`."""

    value: Any
    text: str
    comment: str = ""
    """What follows it on its line, if that looks more like its own end than like a comment: ` #3`."""
    anchor: str = ""
    """What stands before it, if that is an anchor that nothing refers to: `&more`."""
    is_text: bool = False


@dataclass(slots=True)
class Node:
    value: "str | list[Node] | dict[str, Node] | None"
    start: int
    end: int
    """Both count characters from the start of the file."""
    keys: "dict[str, Node]" = field(default_factory=dict)
    """For a mapping, the node of each key."""
    written: str | None = None
    comment: str = ""
    anchor: str = ""
    is_text: bool = False
    """Whether quotes, a block or a tag say that it is text, whatever it looks like."""
    merges: bool = False
    """Whether it is the key `<<` that brings in another mapping's keys."""
    flow: bool = False
    """Whether it is a collection in brackets or braces."""
    size: int = 1
    height: int = 0
    children: "Sequence[Node]" = ()
    """What is written in a collection: its items, or its keys and values in turn, `<<` and repeated keys too."""

    def raw(self, in_meta: bool = False) -> Any:
        """Return the value without positions: text, None, lists, dicts and `Written`. Quotes count only in `meta`."""
        value: Any = self.value
        if isinstance(value, list):
            value = [item.raw(in_meta) for item in value]
        elif isinstance(value, dict):
            value = {key: item.raw(in_meta or key == "meta") for key, item in value.items()}
        elif in_meta and self.is_text:
            return Written(value, value, is_text=True)
        return value if self.written is None else Written(value, self.written, self.comment, self.anchor)


@dataclass(frozen=True, slots=True)
class YamlFile:
    text: str
    documents: list[Node]
    diagnostics: list[Diagnostic]


def parse_yaml(data: bytes, file: str, several: str = "") -> YamlFile:
    """Parse a file, leaving out empty documents. Raises Problem when it is not YAML, or past a limit.

    For a file that may hold several things, `several` is the advice for one whose outermost keys repeat.
    """
    import yaml

    if len(data) > MAX_YAML_BYTES:
        message = f"this file is larger than {MAX_YAML_BYTES >> 20} MB, which is the limit"
        raise Problem(error("too-large", message, Place(file), "split it into several files"))
    builder = _Builder(decode_text(data, file), file, several)
    try:
        for event in yaml.parse(builder.text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
            builder.take(event)
    except yaml.YAMLError as cause:
        if "depth" in str(cause):  # The parser looks ahead, and may meet its own limit before we meet ours.
            builder.check_depth(MAX_DEPTH + 1, 0)
        raise Problem(*builder.diagnostics, syntax_diagnostic(cause, builder.text, file)) from cause
    builder.mark_idle_anchors()
    documents = [node for node in builder.documents if node.value is not None]
    return YamlFile(builder.text, documents, builder.diagnostics)


def only_document(parsed: YamlFile, file: str) -> Any:
    """Return the raw value of a file that describes one thing, or None when it is empty."""
    if len(parsed.documents) > 1:
        line = parsed.text.count("\n", 0, parsed.documents[1].start) + 1
        hint = "remove the `---` above this line, and move what follows it to a file of its own if it is a stage"
        raise Problem(error("bad-yaml", "this file cannot have several parts", Place(file, line, 1), hint))
    return parsed.documents[0].raw() if parsed.documents else None


def content_start(text: str, node: Node) -> int:
    """Return where a scalar's own characters begin, after any anchor, tag, quote or block header."""
    properties = _PROPERTIES.match(text, node.start, node.end)
    start = properties.end() if properties else node.start
    first = text[start : start + 1]
    if first in ("|", ">"):
        return text.find("\n", start) + 1 or node.end
    return start + 1 if first in ("'", '"') else start


@dataclass(slots=True)
class _Open:
    """A collection whose end has not come yet."""

    node: Node
    anchor: str | None
    children: list[Node] = field(default_factory=list)


class _Builder:
    def __init__(self, text: str, file: str, several: str) -> None:
        self._several = several
        self.text = text
        self.file = file
        self.documents: list[Node] = []
        self.diagnostics: list[Diagnostic] = []
        self._open: list[_Open] = []
        self._anchors: dict[str, Node] = {}
        self._anchored: list[tuple[str, Node]] = []
        self._aliased: set[str] = set()
        self._size = 0

    def take(self, event: Any) -> None:
        kind = type(event).__name__
        start, end = event.start_mark.index, event.end_mark.index
        if kind == "ScalarEvent":
            node = self._scalar(event, start, end)
            self._count(node.size, start)
            self._add(node, event.anchor)
        elif kind in ("MappingStartEvent", "SequenceStartEvent"):
            self._count(1, start)
            self.check_depth(1, start)
            value: Any = {} if kind == "MappingStartEvent" else []
            self._open.append(_Open(Node(value, start, end, flow=bool(event.flow_style)), event.anchor))
        elif kind in ("MappingEndEvent", "SequenceEndEvent"):
            closed = self._open.pop()
            self._add(self._close(closed, end), closed.anchor)
        elif kind == "AliasEvent":
            self._add(replace(self._alias(event.anchor, start), start=start, end=end), None)

    def _scalar(self, event: Any, start: int, end: int) -> Node:
        node = Node(event.value, start, end, size=len(event.value) + 1)
        node.is_text = event.tag.endswith(":str") if event.tag else bool(event.style)
        if event.tag and not _YAML_TAG.fullmatch(event.tag) and event.style not in ("|", ">"):
            # We have no tags of our own, so this is text that starts with an exclamation mark.
            node.value = re.sub(r"\s*\n\s*", " ", self.text[start:end].removeprefix(f"&{event.anchor} ").strip())
        elif not event.style and (not event.value or event.value in _NOTHING) and not event.tag:
            node.value, node.written = None, event.value or None
        elif event.style in (None, "", ">") and event.start_mark.line != event.end_mark.line:
            # YAML has joined the lines with spaces, and the rows of a puzzle are lost.
            node.written = self.text[content_start(self.text, node) : end]
        if not event.style and (cut := _TEXT_CUT_BY_COMMENT.match(self.text, end)):
            node.written, node.comment = node.written or str(node.value or ""), cut[0].rstrip()
        if event.anchor and not event.style:
            self._anchored.append((event.anchor, node))
        return node

    def mark_idle_anchors(self) -> None:
        for anchor, node in self._anchored:
            if anchor not in self._aliased:
                node.written, node.anchor = node.written or str(node.value or ""), f"&{anchor}"

    def _alias(self, anchor: str, start: int) -> Node:
        self._aliased.add(anchor)
        node = self._anchors.get(anchor)
        if node is None or any(anchor == each.anchor for each in self._open):
            message = f"{quoted('*' + anchor)} refers to nothing that is complete above it"
            hint = "put quotes around text that starts with *"
            raise Problem(error("bad-yaml", message, self._place(start, len(anchor) + 1), hint))
        self._count(node.size, start)
        self.check_depth(node.height, start)
        return node

    def _add(self, node: Node, anchor: str | None) -> None:
        if anchor:
            self._anchors[anchor] = node
        (self._open[-1].children if self._open else self.documents).append(node)

    def _close(self, closed: _Open, end: int) -> Node:
        node, children = closed.node, closed.children
        # A block's end mark, like that of an empty value, lies after comments that belong to what comes next.
        ends = (child.end for child in children if child.end > child.start)
        node.end = end if node.flow else max(node.end, *ends, node.start + 1)
        node.children = children
        node.size += sum(child.size for child in children)
        node.height = 1 + max((child.height for child in children), default=0)
        node.value = children if isinstance(node.value, list) else self._mapping(node, children)
        is_list_item = bool(self._open) and isinstance(self._open[-1].node.value, list)
        if is_list_item and self.text.startswith(("-", "?"), node.start):
            # The list row `- - 2 3` is a list in a list to YAML, and `- ? 1 2` a mapping.
            line = _REST_OF_LINE.match(self.text, node.start)
            if line and line.end() >= node.end:
                node.written = line[0].partition(" #")[0]
        return node

    def _mapping(self, node: Node, children: list[Node]) -> dict[str, Node]:
        values: dict[str, Node] = {}
        merged: list[Node] = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            name = key.value if isinstance(key.value, str) else self.text[key.start : key.end].strip()
            key.merges = name == "<<" and not (key.is_text and self._is_in_meta())
            if key.merges:
                merged += value.value if isinstance(value.value, list) else [value]
            elif name in values:
                self._duplicate(name, key, node.keys[name])
            else:
                values[name], node.keys[name] = value, key
        for source in merged:
            if not isinstance(source.value, dict):
                hint = "write `<<: *name`, where `&name` marks a group of keys above"
                raise Problem(error("bad-yaml", "only keys can be merged", self._place(source.start), hint))
            for name in source.value:
                if name not in values:
                    values[name], node.keys[name] = source.value[name], source.keys[name]
        return values

    def _is_in_meta(self) -> bool:
        awaiting_values = (each for each in self._open if isinstance(each.node.value, dict) and len(each.children) % 2)
        return any(each.children[-1].value == "meta" for each in awaiting_values)

    def _duplicate(self, name: str, key: Node, first: Node) -> None:
        is_outermost = all(isinstance(each.node.value, list) for each in self._open)
        hint = "keep one of them" + (f"; {self._several}" if self._several and is_outermost else "")
        place, earlier = self._place(key.start, len(name)), self._place(first.start, len(name))
        self.diagnostics.append(error("duplicate-key", f"{quoted(name)} is written twice", place, hint, also=[earlier]))

    def _count(self, size: int, start: int) -> None:
        self._size += size
        if self._size > MAX_YAML_BYTES:
            message = f"with its aliases written out, this file would pass the limit of {MAX_YAML_BYTES >> 20} MB"
            raise Problem(error("too-large", message, self._place(start), "use fewer aliases inside aliases"))

    def check_depth(self, height: int, start: int) -> None:
        if len(self._open) + height > MAX_DEPTH:
            message = f"this file is nested more than {MAX_DEPTH} levels deep, which is the limit"
            raise Problem(error("too-large", message, self._place(start), "look for runaway brackets"))

    def _place(self, index: int, width: int = 1) -> Place:
        line_start = self.text.rfind("\n", 0, index) + 1
        return Place(self.file, self.text.count("\n", 0, index) + 1, index - line_start + 1, width)
