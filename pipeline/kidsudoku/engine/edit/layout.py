"""Where the parts of a collection stand in the text, and which comments are whose."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ..yaml.nodes import Node
from .splices import Unsafe

_GAP = re.compile(r"(?:\s|#.*)*")
_PROPERTIES = re.compile(r"(?:[&!][^\s,\[\]{}]*(?:\s|#.*)*)*")
_ANCHOR = re.compile(r"&([^\s,\[\]{}]+)")
_ALIAS = re.compile(r"\*([^\s,\[\]{}]+)")
_COMMENT = re.compile(r"(?:^|(?<=\s))#.*")
_EDITOR_LINE = re.compile(r"\s*#\s*(yaml-language-server|vim?:|-\*-)")


@dataclass(frozen=True, slots=True)
class Item:
    """A key with its value, or one item of a list."""

    key: str | None
    value: Node
    start: int
    """Where its key or its dash is."""
    lead: int
    """Just after the colon or the dash."""
    end: int
    floor: int
    """Where the item before it ends."""
    flow: bool
    merges: bool = False


class Layout:
    def __init__(self, text: str) -> None:
        self.lacks_last_line_end = bool(text) and not text.endswith("\n")
        self.text = f"{text}\n" if self.lacks_last_line_end else text
        self._items: dict[int, list[Item]] = {}

    def line_start(self, index: int) -> int:
        return self.text.rfind("\n", 0, index) + 1

    def line_end(self, index: int) -> int:
        return self.text.index("\n", min(index, len(self.text) - 1))

    def column(self, index: int) -> int:
        return index - self.line_start(index)

    def starts_line(self, index: int) -> bool:
        return not self.text[self.line_start(index) : index].strip()

    def next_token(self, index: int) -> int:
        return _end_of_match(_GAP, self.text, index)

    def own_start(self, node: Node) -> int:
        """Return where a node begins after its anchor and its tag."""
        return min(_end_of_match(_PROPERTIES, self.text, node.start), node.end)

    def anchor(self, node: Node) -> str:
        is_of_first_key = bool(node.children) and node.children[0].start == node.start
        found = _ANCHOR.match(self.text, node.start, node.end)
        return found[1] if found and not is_of_first_key else ""

    def alias(self, node: Node) -> str:
        found = _ALIAS.fullmatch(self.text, node.start, node.end)
        return found[1] if found else ""

    def is_block_scalar(self, node: Node) -> bool:
        return isinstance(node.value, str) and self.text.startswith(("|", ">"), self.own_start(node), node.end)

    def walk(self, node: Node) -> Iterator[Node]:
        """Yield a node and all that is written in it."""
        yield node
        if not self.alias(node):
            for child in node.children:
                yield from self.walk(child)

    def has_quoted_keys(self, node: Node) -> bool:
        """Say whether the first mapping in a node is written as JSON is."""
        first = next((each for each in self.walk(node) if each.keys), None)
        return bool(first and self.text[first.children[0].start] == '"')

    def items(self, node: Node) -> list[Item]:
        if id(node) not in self._items:
            self._items[id(node)] = self._find_items(node)
        return self._items[id(node)]

    def _find_items(self, node: Node) -> list[Item]:
        items: list[Item] = []
        if isinstance(node.value, dict):
            for key, value in zip(node.children[::2], node.children[1::2], strict=True):
                name = key.value if isinstance(key.value, str) else self.text[key.start : key.end]
                lead = self._after_colon(key)
                floor = items[-1].end if items else 0
                items.append(Item(name, value, key.start, lead, self.end(value, lead), floor, node.flow, key.merges))
            return items
        for value in node.children:
            floor = items[-1].end if items else 0
            start = lead = value.start
            if not node.flow:
                start = self.next_token(floor or self.own_start(node))
                lead = start + 1
            items.append(Item(None, value, start, lead, self.end(value, lead), floor, node.flow))
        return items

    def end(self, node: Node, lead: int = 0) -> int:
        """Return where a node's last character is, without the blank lines that YAML counts to a block."""
        if node.start == node.end:
            return lead or node.end
        if node.flow or self.alias(node):
            return node.end
        if node.children and node.written:
            return max(node.end, node.start + len(node.written.rstrip()))
        if node.children:
            return self.end(node.children[-1], self._after_colon(node.children[-2]) if node.keys else 0)
        return self._end_of_block(node) if self.is_block_scalar(node) else node.end

    def lines(self, item: Item) -> range:
        """Return the whole lines of an item, with the comments right above it and those indented below it."""
        floor = self.below(item.floor, self.column(item.start)) if item.floor else 0
        return range(self.above(item.start, floor), self.below(item.end, self.column(item.start)))

    def above(self, index: int, floor: int = 0) -> int:
        """Return where the comments begin that stand right above a line, and are not meant for a text editor."""
        start = self.line_start(index)
        while start > floor:
            before = self.line_start(start - 1)
            line = self.text[before:start]
            if not line.lstrip().startswith("#") or _EDITOR_LINE.match(line):
                break
            start = before
        return start

    def below(self, index: int, column: int) -> int:
        indented = re.compile(rf"(?:(?: *\n)* {{{column + 1},}}(?:#.*)?\n)*")
        return _end_of_match(indented, self.text, self.line_end(index) + 1)

    def comments(self, node: Node, start: int, end: int) -> list[str]:
        """Return the comments in and around a node: whatever follows a # outside any scalar."""
        chars = list(self.text[start:end])
        for scalar in self.walk(node):
            if isinstance(scalar.value, str):
                first = self.line_end(self.own_start(scalar)) if self.is_block_scalar(scalar) else scalar.start
                for index in range(first - start, min(scalar.end, end) - start):
                    chars[index] = "\n" if chars[index] == "\n" else "x"
        return [self.text[start + each.start() : start + each.end()] for each in _COMMENT.finditer("".join(chars))]

    def _after_colon(self, key: Node) -> int:
        colon = self.next_token(key.end)
        return colon + 1 if self.text.startswith(":", colon) else key.end

    def _end_of_block(self, node: Node) -> int:
        header = self.own_start(node)
        if "+" in self.text[header : header + 3]:
            return self.line_end(node.end - 1)
        end = self.line_end(node.start + len(self.text[node.start : node.end].rstrip(" \n")))
        # Lines of nothing but spaces are part of the value when they are indented further than it.
        last_lines = str(node.value).rstrip("\n").split("\n")
        while len(last_lines) > 1 and not last_lines.pop().strip(" "):
            end = self.line_end(end + 1)
        return end


def _end_of_match(pattern: re.Pattern[str], text: str, index: int) -> int:
    found = pattern.match(text, index)
    if not found:
        raise Unsafe
    return found.end()
