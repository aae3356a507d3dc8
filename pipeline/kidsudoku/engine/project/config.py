"""Reading campaign.yaml: first what stands alone, then what needs its plugins' schemas."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from kidsudoku.model import Diagnostic, Place, Problem, Settings, error
from kidsudoku.wording import nearest

from ..cache.codec import cacheable
from ..plugins.registry import DEFAULT_PLUGINS, full_name, has_yielded
from ..yaml.checker import Checker
from ..yaml.entries import Entry, entries_of
from ..yaml.nodes import only_document, parse_yaml
from .schemas import Schemas, campaign_checker

_STRUCTURE = ("stages", "defaults", "plugins")


@cacheable
@dataclass(frozen=True, slots=True)
class Listed:
    """A plugin under `plugins:`, with its options as they are written."""

    name: str
    raw_options: Any = None
    place: Place = field(default_factory=Place)
    is_on: bool = True
    is_default: bool = False


@cacheable
@dataclass(frozen=True, slots=True)
class Config:
    place: Place = field(default_factory=Place)
    settings: Settings = field(default_factory=Settings)
    """The keys that hold plain values."""
    stages: tuple[str | Entry, ...] | None = None
    raw_defaults: Any = None
    plugins: tuple[Listed, ...] = ()
    diagnostics: tuple[Diagnostic, ...] = ()


@cacheable
@dataclass(frozen=True, slots=True)
class PluginConfig:
    defaults: Settings
    options: Settings
    diagnostics: tuple[Diagnostic, ...]


def read_config(data: bytes, file: str) -> Config:
    """Raises Problem when too little is sound to say anything about the stages."""
    place = Place(file)
    parsed = parse_yaml(data, file)
    if not parsed.documents:
        hint = "it needs at least a line such as `title: My first campaign`"
        raise Problem(error("empty-file", "this file is empty", Place(file, 1, 1), hint))
    raw = only_document(parsed, file)
    checked = campaign_checker().conform(raw, place)
    diagnostics = (*parsed.diagnostics, *checked.diagnostics)
    misspelt = checked.usable and any(nearest(key, _STRUCTURE) for key in raw if key not in checked.settings)
    if not checked.usable or misspelt or checked.dropped.intersection(_STRUCTURE):
        raise Problem(*diagnostics)

    listed = checked.settings.get("stages")
    inline = iter(entries_of(parsed, file))
    return Config(
        place,
        Settings({key: value for key, value in checked.settings.items() if key not in _STRUCTURE}),
        None if listed is None else tuple(item if isinstance(item, str) else next(inline) for item in listed),
        raw.get("defaults"),
        _listed_plugins(checked.settings.get("plugins", ()), raw.get("plugins"), place.at("plugins")),
        diagnostics,
    )


def _listed_plugins(listed: Mapping[str, Any] | tuple[str, ...], raw: Any, place: Place) -> tuple[Listed, ...]:
    if isinstance(listed, tuple):
        return tuple(Listed(name, None, place.at(index)) for index, name in enumerate(listed))
    return tuple(
        Listed(name, None if isinstance(value, bool) else raw[name], place.at(name, on_key=True), value is not False)
        for name, value in listed.items()
    )


def with_default_plugins(config: Config) -> Config:
    """Return a config that lists just the plugins that are on. This depends on what is installed, so is not cached."""
    listed = {each.name: each for each in config.plugins}
    # Ours of the same name stays on beside a plugin of another author's that is listed.
    defaults = (full_name(name) if _is_displaced(name, listed) else name for name in DEFAULT_PLUGINS)
    plugins = {name: Listed(name, is_default=True) for name in defaults} | listed
    return replace(config, plugins=tuple(each for each in plugins.values() if each.is_on))


def _is_displaced(name: str, listed: Container[str]) -> bool:
    return full_name(name) in listed or (name in listed and has_yielded(name))


def read_plugin_config(config: Config, schemas: Schemas) -> PluginConfig:
    """Check the defaults and each plugin's options. Raises Problem when a value cannot be used."""
    schemas.check()
    place = config.place.at("defaults")
    defaults = schemas.conform_stage(config.raw_defaults, place)
    diagnostics, dropped = defaults.diagnostics, bool(defaults.dropped)
    if "id" in defaults.settings:
        hint = "write it in the one stage that it belongs to"
        diagnostics.append(error("bad-value", "stages cannot share an `id`", place.at("id", on_key=True), hint))
    if "chapter" in defaults.settings and "chapter" not in schemas.yielded_keys():
        message, hint = "a `chapter` cannot start at every stage", "write it in the chapter's first stage"
        diagnostics.append(error("bad-value", message, place.at("chapter", on_key=True), hint))

    options = {}
    for plugin in config.plugins:
        schema = schemas.options(plugin.name)
        keys = schema["properties"].items()
        values = {key: each["default"] for key, each in keys if isinstance(each, dict) and "default" in each}
        if plugin.raw_options:
            checked = Checker(schema).conform(plugin.raw_options, plugin.place)
            values |= checked.settings
            diagnostics += checked.diagnostics
            dropped = dropped or bool(checked.dropped)
        options[plugin.name] = Settings(values)
    if dropped:
        raise Problem(*diagnostics)
    shared = Settings({key: value for key, value in defaults.settings.items() if key != "id"})
    return PluginConfig(shared, Settings(options), tuple(diagnostics))
