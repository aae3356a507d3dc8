"""The context that hooks get, which takes note of everything that they ask."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from kidsudoku.kinds import RuleKind
from kidsudoku.model import Diagnostic, Place, Problem, Settings, Stage, errors_in
from kidsudoku.sudoku.boards.shapes import Size

from ..cache.facts import Facts
from ..files.system_fonts import system_fonts
from ..files.tree import MAX_FILE_BYTES, clean_path
from ..yaml.checker import Checker
from ..yaml.nodes import MAX_YAML_BYTES, only_document, parse_yaml
from .dispatch import Hooks

_T = TypeVar("_T")
_R = TypeVar("_R")


@dataclass(frozen=True, slots=True)
class HookContext:
    facts: Facts
    hooks: Hooks
    asked: dict[str, str] | None = None
    """Where the questions of one cached task are gathered."""
    mapper: Callable[[Callable[[Any], Any], Sequence[Any], str], Sequence[Any]] | None = None
    """Absent inside a task, which is cached and scheduled as a whole."""
    plugin: str = ""

    def for_plugin(self, plugin: str) -> "HookContext":
        return HookContext(self.facts, self.hooks, self.asked, self.mapper, plugin)

    @property
    def options(self) -> Mapping[str, Any]:
        self.ask(f"options:{self.plugin}")
        return self.facts.options.get(self.plugin, Settings())

    @property
    def rule_kinds(self) -> Mapping[str, RuleKind]:
        return self.hooks.rule_kinds

    def setting(self, key: str, default: Any = None) -> Any:
        self.ask(f"setting:{key}")
        return self.facts.settings.get(key, default)

    def defaults_but(self, keys: Iterable[str]) -> Mapping[str, Any]:
        left_out = ",".join(sorted(keys))
        self.ask(f"defaults:{left_out}")
        return self.facts.defaults_but(left_out)

    def read(self, path: str, *, limit: int | None = None) -> bytes:
        return self.facts.read(path, self.asked, min(limit or MAX_FILE_BYTES, MAX_FILE_BYTES))

    def read_yaml(self, path: str) -> bytes:
        return self.facts.read(path, self.asked, MAX_YAML_BYTES)

    def exists(self, path: str) -> bool:
        self.ask(f"exists:{clean_path(path)}")
        return self.facts.tree.exists(path)

    def list(self, folder: str) -> tuple[str, ...]:
        self.ask(f"folder:{clean_path(folder)}")
        return self.facts.tree.list(folder)

    def read_settings(self, path: str, schema: Mapping[str, Any]) -> tuple[Mapping[str, Any], Sequence[Diagnostic]]:
        parsed = parse_yaml(self.read_yaml(path), clean_path(path))
        checked = Checker(schema).conform(only_document(parsed, clean_path(path)), Place(clean_path(path)))
        diagnostics = [*parsed.diagnostics, *checked.diagnostics]
        if errors_in(diagnostics):
            raise Problem(*diagnostics)
        return checked.settings, diagnostics

    def read_puzzles(
        self, path: str, box: Size | None = None, size: Size | None = None
    ) -> Sequence[Stage | Diagnostic]:
        data = self.facts.read(path, self.asked, self.hooks.puzzle_file_limit(path))
        return self.hooks.read_puzzles(data, clean_path(path), box, size)

    def system_fonts(self) -> Sequence[Path]:
        self.ask("fonts:")
        return tuple(system_fonts())

    def map(self, function: Callable[[_T], _R], items: Sequence[_T], doing: str = "Working") -> Sequence[_R]:
        return self.mapper(function, items, doing) if self.mapper else [function(item) for item in items]

    def ask(self, question: str) -> None:
        answer = self.facts.answer(question)
        if self.asked is not None:
            self.asked[question] = answer
