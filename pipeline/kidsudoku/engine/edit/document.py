"""An author's YAML file, edited so that only the text changes that must."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from kidsudoku.model import Place, Problem, Stage, error

from . import plans
from .entries import standalone_text
from .outline import Outline
from .splices import FileText, Splice, Unsafe
from .values import value_of

_SHARED = "this cannot be changed alone, because parts of this file repeat each other (with &name and *name)"
_UNUSUAL = "this is written in a way that cannot be changed here without changing something else"


class YamlDocument:
    """The bytes of a YAML file. Raises Problem when they are not YAML.

    It never changes: each `with_…` returns a new one, once that has read back as what was meant, and raises
    Problem otherwise. Entries are the stages that are written in the file, and count from 0.
    """

    __slots__ = ("_data", "_file", "_outline")

    def __init__(self, data: bytes, file: str) -> None:
        self._data = data
        self._file = file
        self._outline = Outline(data, file)

    @property
    def data(self) -> bytes:
        return self._data

    @property
    def entry_count(self) -> int:
        return len(self._outline.entries)

    def value(self, entry: int | None = None) -> Any:
        """Return the top mapping or an entry, as text, None, lists and dicts."""
        with self._refusing():
            node = self._outline.top() if entry is None else self._outline.slot(entry).node
        return value_of(node) if node else {}

    def obstacle(self, entry: int) -> str:
        """Say why an entry cannot be edited safely, or return ""."""
        with self._refusing():
            return self._outline.obstacle(entry)

    def entry_text(self, entry: int) -> str:
        """Return an entry with its own comments, as it would be written in a file of its own."""
        with self._refusing():
            return standalone_text(self._outline.layout, self._outline.slot(entry))

    def with_keys(self, changes: Mapping[tuple[str, ...], Any], entry: int | None = None) -> "YamlDocument":
        """Give each path of keys a value, or remove it for None."""
        return self._edited(lambda outline: plans.set_keys(outline, changes, entry))

    def with_order(self, keys: tuple[str, ...], order: Sequence[str]) -> "YamlDocument":
        """Put keys of the mapping at a path in order, each with its comments."""
        return self._edited(lambda outline: plans.order_keys(outline, keys, order))

    def with_entry(self, at: int, text: str) -> "YamlDocument":
        """Put in the text of a stage, so that it becomes entry `at`."""
        return self._edited(lambda outline: plans.add_entry(outline, at, text))

    def without_entry(self, entry: int) -> "YamlDocument":
        return self._edited(lambda outline: plans.remove_entry(outline, entry))

    def with_move(self, entry: int, to: int) -> "YamlDocument":
        return self._edited(lambda outline: plans.move_entry(outline, entry, to))

    def with_stages(self, entry: int, stages: Sequence[Stage], source_keys: Collection[str]) -> "YamlDocument":
        """Write out the stages that an entry gave. `source_keys` are the keys that say where a puzzle comes from."""
        return with_all_stages(self, {entry: stages}, source_keys)

    def _edited(self, make_plan: Callable[[Outline], plans.Plan]) -> "YamlDocument":
        outline = self._outline
        with self._refusing():
            plan = make_plan(outline)
            result = self._checked(plan) if plan.splices else self
            if result is None and (closed := self._with_last_block_closed()):
                result = closed._checked(make_plan(closed._outline))
            if result is None:
                raise Unsafe(_SHARED if outline.has_aliases() else _UNUSUAL)
            return result

    def _checked(self, plan: plans.Plan) -> "YamlDocument | None":
        """A missing last line end stays missing, unless the last value needs one."""
        text = FileText(self._data)
        for last_line_end in (False, True) if self._outline.layout.lacks_last_line_end else (True,):
            with suppress(Problem):
                result = YamlDocument(text.spliced(plan.splices, last_line_end=last_line_end), self._file)
                has_new_fault = len(result._outline.parsed.diagnostics) > len(self._outline.parsed.diagnostics)
                if result._outline.reads_as(plan.values) and not has_new_fault:
                    return result
        return None

    def _with_last_block_closed(self) -> "YamlDocument | None":
        """A `|` block that the file ends in would gain a line end from whatever came after it. `|-` does not."""
        layout, documents = self._outline.layout, self._outline.parsed.documents
        if not layout.lacks_last_line_end or not documents:
            return None
        *_, last = layout.walk(documents[-1])
        if not layout.is_block_scalar(last):
            return None
        sign = layout.own_start(last) + 1
        splice = Splice(sign, sign + layout.text.startswith("+", sign), "-")
        return self._checked(plans.Plan([splice], self._outline.values()))

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except Unsafe as cause:
            hint = "nothing was changed; you can still make the change in the file's own text"
            raise Problem(error("cannot-edit", str(cause) or _UNUSUAL, Place(self._file), hint)) from cause


def with_all_stages(
    document: YamlDocument, stages: Mapping[int, Sequence[Stage]], source_keys: Collection[str]
) -> YamlDocument:
    """Do `with_stages` to several entries at once, so that they may share anchors."""
    return document._edited(lambda outline: plans.write_stages(outline, stages, source_keys))
