"""A parsed file as an edit sees it: its top mapping, its entries, and whether it says what was meant."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from kidsudoku.model import CAMPAIGN_FILES
from kidsudoku.wording import quoted

from ..yaml.entries import listed_entries
from ..yaml.nodes import Node, parse_yaml
from .entries import NOT_A_STAGE, Slot
from .layout import Item, Layout
from .splices import Unsafe
from .values import reads_as, value_of


class Outline:
    """Its values are a list: the mapping of campaign.yaml, or the entries of any other file."""

    def __init__(self, data: bytes, file: str) -> None:
        self.parsed = parse_yaml(data, file)
        self.layout = Layout(self.parsed.text)
        self.is_campaign = file in CAMPAIGN_FILES
        self.entries = listed_entries(self.parsed, file)
        self._roots = self.parsed.documents if self.is_campaign else self.entries

    def top(self) -> Node | None:
        documents = self.parsed.documents
        if documents and not isinstance(documents[0].value, dict):
            raise Unsafe("this file should have lines such as `title: Zoo`, and has something else")
        return documents[0] if documents else None

    def stages_key(self) -> Item | None:
        """Return the key of campaign.yaml that its entries are under."""
        top = self.top() if self.is_campaign else None
        return next((item for item in self.layout.items(top) if item.key == "stages"), None) if top else None

    @cached_property
    def slots(self) -> list[Slot]:
        lists = self.parsed.documents
        if self.is_campaign and self.entries and isinstance(lists[0].value, dict):
            lists = [lists[0].value["stages"]]
        listed = {
            id(node): Slot(node, parent, index)
            for parent in lists
            if isinstance(parent.value, list)
            for index, node in enumerate(parent.value)
        }
        return [listed.get(id(node)) or Slot(node) for node in self.entries]

    def slot(self, entry: int) -> Slot:
        if not 0 <= entry < len(self.entries):
            raise Unsafe(f"this file has no stage {entry + 1}")
        return self.slots[entry]

    def values(self) -> list[Any]:
        return [value_of(node) for node in self._roots]

    def siblings(self, values: list[Any]) -> list[Any]:
        """Return the list, among such values, that holds the entries."""
        return values[0]["stages"] if self.is_campaign else values

    def position(self, entry: int) -> int:
        slot = self.slot(entry)
        return slot.index if self.is_campaign else entry

    def values_with(self, replaced: Mapping[int, list[Any]]) -> list[Any]:
        """Return the values with any number of entries in the place of each of these."""
        values = self.values()
        for entry in sorted(replaced, reverse=True):
            position = self.position(entry)
            self.siblings(values)[position : position + 1] = replaced[entry]
        return values

    def reads_as(self, values: list[Any]) -> bool:
        return len(values) == len(self._roots) and all(map(reads_as, self._roots, values))

    def obstacle(self, entry: int) -> str:
        layout, node = self.layout, self.slot(entry).node
        if not isinstance(node.value, dict):
            return NOT_A_STAGE
        if name := layout.alias(node):
            return f"this stage is only a copy of another: {quoted('*' + name)} repeats what is marked &{name}"
        for each in layout.walk(node):
            if (name := layout.anchor(each)) and self._is_used_outside(name, node):
                return (
                    f"another part of the file repeats what is marked {quoted('&' + name)} here, and would change too"
                )
            if isinstance(each.value, dict) and not layout.alias(each):
                keys = [key.value for key in each.children[::2] if isinstance(key.value, str) and not key.merges]
                if len(set(keys)) < len(keys):
                    twice = next(key for key in keys if keys.count(key) > 1)
                    return f"{quoted(twice)} is written twice in this stage, so it is not clear which one counts"
        return ""

    def has_aliases(self) -> bool:
        return any(is_alias for links in self._links.values() for _, is_alias in links)

    def _is_used_outside(self, name: str, node: Node) -> bool:
        for start, is_alias in self._links.get(name, ()):
            if start >= node.end:
                return is_alias
        return False

    @cached_property
    def _links(self) -> dict[str, list[tuple[int, bool]]]:
        """For each name, where it is an anchor or an alias, in order."""
        links: dict[str, list[tuple[int, bool]]] = {}
        for document in self.parsed.documents:
            for node in self.layout.walk(document):
                alias = self.layout.alias(node)
                if name := alias or self.layout.anchor(node):
                    links.setdefault(name, []).append((node.start, bool(alias)))
        return links
