"""What we add after the first release yields to a plugin that already has its name."""

import sys
import types

import pytest

from kidsudoku import Artifact, Campaign, Command, Schema, hookimpl, render
from kidsudoku.cli import finding
from kidsudoku.contract.reserved import RESERVED_COMMANDS, RESERVED_PLUGINS, RESERVED_STAGE_KEYS
from kidsudoku.engine.plugins import registry
from kidsudoku.engine.project import config
from support import ONE_ROW, ProjectFolder
from surface import released_lines

THEIRS = """
from kidsudoku import *

@hookimpl
def ks_commands():
    return [Command(name, "", lambda parser: None, lambda _, console: console.print("theirs")) for name in %r]

@hookimpl
def ks_schema():
    return Schema(options={"loud": {"type": "boolean"}}, stage_keys={%r: {"type": "integer"}})

@hookimpl
def ks_pack(campaign):
    return Artifact("theirs", repr([stage.settings.get("mood") for stage in campaign.stages]).encode())
"""


@pytest.fixture(autouse=True)
def later_release(monkeypatch):
    """Give this release the plugin `later`, on by default, with the stage key `mood` and the command `greet`."""
    plugin = types.ModuleType("kidsudoku_plugins.later")
    greet = Command("greet", "", lambda parser: None, lambda _, console: console.print("ours"))
    plugin.ks_commands = hookimpl(lambda: greet)
    plugin.ks_schema = hookimpl(lambda: Schema(stage_keys={"mood": {"type": "string"}}))

    @hookimpl
    def ks_pack(campaign):
        return Artifact("ours", ",".join(stage.settings.get("mood", "-") for stage in campaign.stages).encode())

    plugin.ks_pack = ks_pack
    monkeypatch.setitem(sys.modules, plugin.__name__, plugin)
    monkeypatch.setattr(config, "DEFAULT_PLUGINS", (*registry.DEFAULT_PLUGINS, "later"))
    for module in (finding, registry):
        monkeypatch.setattr(module, "BUILT_IN_PLUGINS", (*registry.BUILT_IN_PLUGINS, "later"))


@pytest.fixture
def install(tmp_path, monkeypatch):
    def install(name, commands=(), key="age"):
        site = {
            "theirs-1.dist-info/METADATA": "Name: theirs\nVersion: 1",
            "theirs-1.dist-info/entry_points.txt": f"[kidsudoku]\n{name} = ks_theirs",
            "ks_theirs.py": THEIRS % (commands, key),
        }
        monkeypatch.syspath_prepend(ProjectFolder(tmp_path / "site").write(site).path)
        registry._entry_points.cache_clear()

    yield install
    registry._entry_points.cache_clear()
    sys.modules.pop("ks_theirs", None)


def extra_outputs(project, plugins, stages=ONE_ROW):
    project.write({"campaign.yaml": f"title: Zoo\nplugins: {plugins}", "stages/a.yaml": stages}).packed(strict=True)
    return {path: content.decode() for path, content in project.outputs().items() if path in ("ours", "theirs")}


def test_without_a_rival_the_new_names_are_ours(project, ks):
    assert extra_outputs(project, "[later]", f"mood: glad\n{ONE_ROW}") == {"ours": "glad"}
    assert extra_outputs(project, "{later: false}") == {}
    assert ks("greet").out == "ours\n"


@pytest.mark.parametrize(
    ("plugins", "outputs"),
    [
        ("{later: {loud: true}}", {"ours", "theirs"}),
        ("{}", {"ours"}),
        ("{later: false}", {"ours"}),
        ("{later: , kidsudoku.later: false}", {"theirs"}),
    ],
)
def test_a_new_plugin_name_yields_and_ours_keeps_its_full_name(project, install, plugins, outputs):
    install("later")
    assert extra_outputs(project, plugins).keys() == outputs


def test_a_script_and_the_listing_get_both_plugins(install, ks):
    install("later")
    assert [render(Campaign(""), name)[0][0].path for name in ("later", "kidsudoku.later")] == ["theirs", "ours"]
    ran = ks("plugins")
    rows = {tuple(line.split()[:2]) for line in ran.out.splitlines() if "later" in line}
    assert (ran.status, rows) == (0, {("kidsudoku.later", "on"), ("later", "off")})


def test_a_package_may_be_called_written_and_puzzles_are_still_read(project, install):
    install("written")
    assert "theirs" in extra_outputs(project, "[written]")


def test_a_new_key_yields_and_our_plugins_never_see_it(project, install):
    install("moods", key="mood")
    stages = "- {mood: 1, box: 1x3, puzzle: 1.3}\n- {mood: 2, size: 4x4, generate: {}}\n- {mood: 3, from: a.txt}"
    project.write({"a.txt": "1.3..41221.3.32."})
    assert extra_outputs(project, "[moods]", stages) == {"ours": "-,-,-", "theirs": "[1, 2, 3]"}


def test_a_new_command_yields_and_a_first_one_does_not(install, ks):
    install("moods", commands=["greet", "generate"])
    assert ks("greet").out == "theirs\n"
    assert len(ks("generate").out.strip()) == 81


@pytest.mark.parametrize(("name", "key"), [("book", "age"), ("moods", "generate"), ("moods", "title")])
def test_the_first_releases_names_stay_taken(project, install, ks, name, key):
    install(name, key=key)
    project.write({"campaign.yaml": f"title: Zoo\nplugins: [{name}]", "stages/a.yaml": ONE_ROW})
    ran = ks("plugins" if name == "book" else "build", project)
    assert (ran.status, "is taken" in ran.err) == (3, True)


def test_just_the_first_releases_names_are_reserved():
    commands = {line.partition(":")[0].split()[1] for line in released_lines("0.1") if line.startswith("ks-build ")}
    assert (RESERVED_COMMANDS, len(RESERVED_PLUGINS), len(RESERVED_STAGE_KEYS)) == (commands, 9, 11)
