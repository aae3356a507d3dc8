"""Everything that other people's programs may depend on, as lines of text.

Run this file to print the lines that belong in fixtures/public-surface-added.txt.
"""

import argparse
import dataclasses
import importlib
import inspect
from pathlib import Path

from kidsudoku_plugins.play import program as play
from kidsudoku_plugins.share.server import app
from kidsudoku_plugins.share.server import program as server

from kidsudoku import hookspecs
from kidsudoku.cli import finding
from kidsudoku.engine.plugins.dispatch import Hooks
from kidsudoku.engine.plugins.registry import BUILT_IN_PLUGINS, load_built_in

FIXTURES = Path(__file__).with_name("fixtures")
_PACKAGES = ("sudoku", "formats", "wording", "flags", "cli", "testing", "preview", "browser", "words", "drawing")
# Their contents may change with any release, so only their names are pinned.
_TABLES = ("STEP_SENTENCES", "LANGUAGES", "PALETTES")
MODULES = ["kidsudoku", *(f"kidsudoku.{name}" for name in _PACKAGES)]


def ks_build_commands():
    added = Hooks([load_built_in(name) for name in BUILT_IN_PLUGINS]).call("ks_commands")
    return {command.name: command.configure for command in (*finding.OWN_COMMANDS, *added)}


def routes():
    return [f"{method.upper()} {path}" for path, item in app.create_app().openapi()["paths"].items() for method in item]


def parameters(function):
    """Return the names in order, with * before those that are keywords only and = after the optional ones."""
    found = inspect.signature(function).parameters.values()
    stars = {inspect.Parameter.KEYWORD_ONLY: "*", inspect.Parameter.VAR_POSITIONAL: "*"}
    names = (stars.get(each.kind, "") + each.name + "=" * (each.default is not each.empty) for each in found)
    # A class with a private field is only handed out, and never made by others.
    return [] if any(each.name.startswith("_") for each in found) else [name for name in names if name != "self"]


def python_lines(name, value):
    is_callable = inspect.isfunction(value) or dataclasses.is_dataclass(value)
    is_callable = is_callable or (
        inspect.isclass(value) and inspect.isfunction(value.__init__) and not hasattr(value, "_is_protocol")
    )
    yield " ".join([name, *(parameters(value) if is_callable else getattr(value, "_fields", ()))])
    for member, each in vars(value).items() if inspect.isclass(value) else ():
        if not member.startswith("_") and isinstance(each, property | classmethod | type(python_lines)):
            yield from python_lines(f"{name}.{member}", getattr(each, "__func__", each))


def flag_lines(name, parser):
    for action in parser._actions:
        if action.nargs == argparse.PARSER:
            for word, child in action.choices.items():
                yield from flag_lines(f"{name} {word}", child)
    yield " ".join([f"{name}:", *(flag for action in parser._actions[1:] for flag in action.option_strings)])


def surface():
    for module in map(importlib.import_module, MODULES):
        for name in module.__all__:
            yield from python_lines(f"{module.__name__}.{name}", getattr(module, name))
    for hook in hookspecs.RESULT_TYPES:
        yield from python_lines(hook, getattr(hookspecs, hook))
    programs = {f"ks-build {name}": configure for name, configure in ks_build_commands().items()}
    for name, configure in (programs | {"ks-play": play._configure, "ks-server": server._configure}).items():
        parser = argparse.ArgumentParser()
        configure(parser)
        yield from flag_lines(name, parser)
    yield from routes()


def constant_lines():
    """Give the value of each exported constant, with a line for each key of a mapping."""
    for module in map(importlib.import_module, MODULES):
        for name in (each for each in module.__all__ if each.isupper() and each not in _TABLES):
            value = getattr(module, name)
            if isinstance(value, dict):
                yield from (f"{module.__name__}.{name}[{key!r}] = {item!r}" for key, item in value.items())
            else:
                yield f"{module.__name__}.{name} = {value!r}"


def released_lines(release="*"):
    """Return what a release added, or what all did."""
    pins = sorted(FIXTURES.glob(f"release-{release}/public-*.txt"))
    return [line for path in pins for line in path.read_text("utf-8").splitlines()]


def added_lines():
    released = set(released_lines())
    return [line for line in (*surface(), *constant_lines()) if line not in released]


if __name__ == "__main__":
    for line in added_lines():
        print(line)
