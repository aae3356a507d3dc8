"""The docs name everything, and their examples run."""

import json
import re
import shlex

import pytest
from kidsudoku_plugins import book

from kidsudoku import hookspecs
from kidsudoku.contract.reserved import RESERVED_COMMANDS, RESERVED_PLUGINS, RESERVED_STAGE_KEYS
from support import ROOT, ProjectFolder
from surface import ks_build_commands, routes, surface

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def missing_from(page, names):
    assert names
    text = (ROOT / "docs" / page).read_text("utf-8")
    return sorted(name for name in names if f"`{name}`" not in text)


def keys_of(schema):
    children = [each for each in schema.values() if isinstance(each, dict)]
    return {*schema.get("properties", ()), *(key for child in children for key in keys_of(child))}


def test_every_hook_command_and_route_is_documented():
    assert missing_from("plugins.md", [name for name in vars(hookspecs) if name.startswith("ks_")]) == []
    assert missing_from("commands.md", ks_build_commands()) == []
    assert missing_from("server.md", [route.replace("/api/v1", "") for route in routes() if "/api/" in route]) == []


def documented_names():
    """Return the arguments of each name that has a row in the reference, by its full name."""
    found = {}
    for section in (ROOT / "docs/api.md").read_text("utf-8").split("\n## ")[1:]:
        module = section.split("`")[1]
        for first, description in re.findall(r"^\| (`.*?) \| (.*) \|$", section, re.MULTILINE):
            assert len(description) > 10, first
            for name, arguments in re.findall(r"`([\w.]+)(?:\((.*?)\))?`", first):
                found[f"{module}.{name}"] = re.findall(r"\w+=?", arguments)
    return found


def test_the_reference_has_every_public_name_with_its_arguments_and_no_other():
    lines = (line.split() for line in surface() if line.startswith("kidsudoku."))
    public = {name: [word.lstrip("*") for word in words if word != "cls"] for name, *words in lines}
    # The pin does not see through the cache around this one.
    assert documented_names() == public | {"kidsudoku.formats.natural_key": ["path"]}


def test_every_reserved_name_is_documented():
    assert missing_from("plugins.md", RESERVED_COMMANDS | RESERVED_PLUGINS | RESERVED_STAGE_KEYS) == []


@pytest.mark.parametrize(("kind", "page"), [("campaign", "yaml.md"), ("stage", "yaml.md"), ("theme", "themes.md")])
def test_every_yaml_key_is_documented(kind, page):
    assert missing_from(page, keys_of(json.loads((ROOT / f"schemas/{kind}.schema.json").read_bytes()))) == []
    assert missing_from("printing.md", book.ks_schema().options) == []


def test_the_documented_diagnostic_codes_are_those_in_the_source():
    source = "".join(path.read_text("utf-8") for top in ("pipeline", "plugins") for path in (ROOT / top).rglob("*.py"))
    codes = set(re.findall(r'\b(?:error|warning|note)\(\s*"([a-z-]+)"', source))
    first_cells = re.findall(r"^\| (`.*?) \|", (ROOT / "docs/diagnostics.md").read_text("utf-8"), re.MULTILINE)
    assert set(re.findall("`(.*?)`", "".join(first_cells))) == codes


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r'(?:\]\(|<img src=")(?!http)([^)"#]*)#?([^)"]*)[)"]', page.read_text("utf-8")):
        path = page.parent / (target or page.name)
        assert path.is_file(), target
        assert not anchor or f"# {anchor.replace('-', ' ')}\n" in path.read_text("utf-8").lower(), anchor


def examples(page):
    """A block whose first line names a file is that file. `console` blocks need a person, a server or an install."""
    for language, text in re.findall(r"```(\w+)\n(.*?)```", page.read_text("utf-8"), re.DOTALL):
        file = re.match(r"# (\S+\.(?:yaml|py))\n", text)
        if file or language in ("sh", "python"):
            yield language, file and file[1], text


@pytest.mark.parametrize("page", [page for page in PAGES if any(examples(page))], ids=lambda page: page.name)
def test_the_examples_run(page, ks, tmp_path, monkeypatch):
    ks("new", ".")
    for language, file, text in examples(page):
        if file:
            ProjectFolder(tmp_path.cwd()).write({file: text})
            ran = ks("--strict")
            assert ran.status == 0, ran.err
        elif language == "python":
            exec(text, {})
        else:
            for program, *words in map(shlex.split, text.splitlines()):
                if program == "cd":
                    monkeypatch.chdir(*words)
                else:
                    assert (program, ks(*words).status) == ("ks-build", 0), words
