"""The context that hooks get."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ..model import Settings
from .tree import Tree


@dataclass(frozen=True, slots=True)
class HookContext:
    tree: Tree
    settings: Mapping[str, Any] = field(default_factory=Settings)
    all_options: Mapping[str, Mapping[str, Any]] = field(default_factory=Settings)
    plugin: str = ""

    def for_plugin(self, plugin: str) -> "HookContext":
        return HookContext(self.tree, self.settings, self.all_options, plugin)

    @property
    def options(self) -> Mapping[str, Any]:
        return self.all_options.get(self.plugin, Settings())

    def setting(self, key: str, default: Any = None) -> Any:
        return self.settings.get(key, default)

    def read(self, path: str) -> bytes:
        return self.tree.read(path)

    def exists(self, path: str) -> bool:
        return self.tree.exists(path)

    def list(self, folder: str) -> tuple[str, ...]:
        return self.tree.list(folder)
