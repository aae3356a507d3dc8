"""An incremental build gives the same bytes and the same diagnostics as a clean one."""

import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from kidsudoku import Options
from kidsudoku.engine.build.builder import Builder
from kidsudoku.engine.cache import environment, store
from kidsudoku.engine.files.digests import DigestMemory, digest
from support import FOUR, ONE_ROW, ProjectFolder, atlas_files
from systems import IS_WINDOWS
from tiers import examples

PLUGIN = """
from kidsudoku import *

@hookimpl
def ks_schema():
    return Schema(options={"word": {"type": "string", "default": "a"}})

@hookimpl
def ks_validate_stage(stage, context):
    if stage.givens[0] == %d:
        extra = context.read("notes/word.txt").decode() if context.exists("notes/word.txt") else ""
        return warning("mine", f"{context.options['word']} {extra} {context.list('notes')}", stage.place.at("puzzle"))
"""
ENTRIES = [
    "{box: 1x3, puzzle: 1.3}",
    "{box: 1x3, puzzle: 2.3}",
    "{box: 1x3, puzzle: 11.}",
    "{box: 1x3, puzzle: 1..}",
    "{box: 1x3, puzzle: 12., difficulty: hard, theme: zoo}",
    "{box: 1x3, size: 1x3, generate: {count: 3}}",
    "{box: 1x3, size: 1x3, from: notes/rows.txt}",
    "{box: 1x3, puzzle: 1.3, title: {en: A, es: B}, chapter: C, groups: [d], meta: 1}",
    "{box: 1x3, puzzle: 1.3, title: {en: A, es: C}, chapter: D, groups: [e], meta: 1.0}",
    "{size: 4x4, rules: [diagonal], generate: {count: 1}}",
]
CAMPAIGN_LINES = [
    *("seed: 1", "seed: 2", "theme: zoo", "defaults: {unique: false}", "defaults: {theme: fruits}", "stages: ['**/*']"),
    *("plugins: [./mine.py]", "plugins: {./mine.py: {word: b}}", "plugins: {./mine.py: {word: c}}", "author: ["),
]
OTHER_FILES = [
    *({"mine.py": PLUGIN % first} for first in (1, 2)),
    *({"notes/word.txt": word} for word in ("x", "y")),
    *({"notes/rows.txt": rows} for rows in ("3.1\n.21", "3.1\n.12")),
    *(atlas_files("zoo", symbols) for symbols in (2, 3, 4)),
    *({"languages/es.po": f'msgid "Well done!"\nmsgstr "{word}"'} for word in ("x", "y")),
]
STAGE_FILES = st.sampled_from(["stages/1.yaml", "stages/2.yaml", "stages/more/1.yaml"])


class Edits(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.scratch = Path(tempfile.mkdtemp())
        self.project = ProjectFolder(self.scratch / "zoo")
        self.write({"campaign.yaml": "title: Zoo\nplugins: [./mine.py]", "stages/1.yaml": ONE_ROW})
        self.write(OTHER_FILES[0] | OTHER_FILES[4] | OTHER_FILES[7])
        self.options = {}
        self.resident = Builder(self.project.path, Options(out=self.scratch / "resident"))

    def teardown(self):
        shutil.rmtree(self.scratch)

    def write(self, files):
        """Every file has the same time, and many edits keep the size too."""
        self.project.write(files)
        for name in files:
            os.utime(self.project / name, (1_000_000, 1_000_000))

    @rule(name=STAGE_FILES, entries=st.lists(st.sampled_from(ENTRIES), max_size=3), gap=st.integers(0, 2))
    def edit_stages(self, name, entries, gap):
        self.write({name: "\n" * gap + "".join(f"- {entry}\n" for entry in entries)})

    @rule(lines=st.lists(st.sampled_from(CAMPAIGN_LINES), max_size=3, unique_by=lambda line: line[:4]))
    def edit_campaign(self, lines):
        self.write({"campaign.yaml": "\n".join(["title: Zoo", *lines])})

    @rule(files=st.sampled_from(OTHER_FILES))
    def edit_other(self, files):
        self.write(files)

    @rule(old=STAGE_FILES, new=STAGE_FILES)
    def rename(self, old, new):
        if (self.project / old).exists():
            (self.project / new).parent.mkdir(exist_ok=True)
            (self.project / old).replace(self.project / new)

    @rule(name=STAGE_FILES | st.sampled_from(["notes/word.txt", "themes/zoo.png", "build/campaign.pcd"]))
    def delete(self, name):
        (self.project / name).unlink(missing_ok=True)

    @rule(options=st.sampled_from([{}, {"seed": 2}, {"theme": "zoo"}, {"strict": True}]))
    def change_flags(self, options):
        self.options = options

    @invariant()
    def incremental_is_clean(self):
        clean = ProjectFolder(self.scratch / "clean")
        shutil.rmtree(clean.path, ignore_errors=True)
        shutil.copytree(self.project.path, clean.path, ignore=shutil.ignore_patterns("build", ".ks-cache"))
        expected = clean.build(cache=False, **self.options)
        reports = [self.project.build(**self.options) for _ in range(2)]
        reports += [] if self.options else [self.resident.run()]
        for report in reports:
            assert (report.status, report.stages, report.curve) == (expected.status, expected.stages, expected.curve)
            assert report.diagnostics == expected.diagnostics
        assert not expected.ok or self.project.outputs() == clean.outputs()
        assert reports[1].rebuilt == 0


TestEdits = Edits.TestCase
TestEdits.settings = settings(max_examples=examples(25), stateful_step_count=14)


@pytest.fixture
def built(project):
    many = "- {box: 1x3, puzzle: 12.}\n- {box: 1x3, puzzle: 21., difficulty: hard}\n"
    project.write({"stages/a.yaml": ONE_ROW, "stages/b.yaml": f"theme: zoo\n{FOUR}", "stages/many.yaml": many})
    assert project.write(atlas_files("zoo")).build().rebuilt == 4
    return project


def test_one_edit_in_a_file_of_many_redoes_one_stage_and_moves_the_warning(built):
    built.write({"stages/many.yaml": "- {box: 1x3, puzzle: 32.}\n" + (built / "stages/many.yaml").read_text()})
    report = built.build()
    assert report.rebuilt == 1
    assert [each.place.line for each in report.diagnostics if each.severity == "warning"] == [3]


def test_an_edit_that_changes_nothing_rewrites_no_output(built):
    def identities():
        return [(path.stat().st_ino, path.stat().st_mtime_ns) for path in (built / "build").rglob("*.*")]

    before = identities()
    report = built.write({"stages/a.yaml": f"# a comment\n{ONE_ROW}"}).build()
    assert (report.rebuilt, identities()) == (0, before)


def test_only_the_stages_that_a_default_reaches_are_redone(built):
    assert built.write({"campaign.yaml": "title: New\nseed: 4\ndefaults: {theme: fruits}"}).build().rebuilt == 3


@pytest.mark.parametrize("name", ["campaign.yaml", "stages/many.yaml"])
def test_one_broken_file_discards_nothing(built, name):
    text = (built / name).read_text()
    assert not built.write({name: "["}).build().ok
    assert built.write({name: text}).build().rebuilt == 0


def test_the_cache_survives_a_move_to_another_folder(built, tmp_path):
    shutil.copytree(built.path, tmp_path / "other", ignore=shutil.ignore_patterns("build"), copy_function=shutil.copy)
    other = ProjectFolder(tmp_path / "other")
    assert (other.build().rebuilt, other.outputs()) == (0, built.outputs())


def forged(data):
    body = data.partition(b"\n")[2].replace(b'"!":"Solution"', b'"!":"eval"')
    return f"{environment.environment_digest()} {digest(body)}\n".encode() + body


@pytest.mark.parametrize("damage", [lambda data: data[:-9], lambda data: data.replace(b"01", b"02"), forged, bytes])
def test_a_damaged_cache_is_only_a_miss(built, damage):
    before = built.outputs()
    for path in (built / ".ks-cache").iterdir():
        path.write_bytes(damage(path.read_bytes()) if path.name == "index" else b"junk")
    shutil.rmtree(built / "build")
    assert built.build().ok
    assert built.outputs() == before


def test_a_cache_that_cannot_be_written_stops_no_build(project):
    assert project.write({"stages/a.yaml": ONE_ROW, ".ks-cache": "a file"}).build().ok


def test_other_libraries_are_another_cache(built, monkeypatch):
    monkeypatch.setattr(store, "environment_digest", lambda: "other")
    report = built.build()
    assert (report.rebuilt, "a library has changed" in report.reasons[0]) == (4, True)


def test_an_installed_plugins_code_and_a_librarys_version_are_in_the_key(built, tmp_path):
    site = ProjectFolder(tmp_path / "site").write(
        {
            "extra-1.dist-info/METADATA": "Name: extra\nVersion: 1",
            "extra-1.dist-info/entry_points.txt": "[kidsudoku]\nextra = extra",
            "extra/__init__.py": "",
        }
    )
    built.write({"campaign.yaml": "title: Zoo\nplugins: [extra]"})

    def explanation(files):
        site.write(files)
        command = [sys.executable, "-m", "kidsudoku", str(built), "--explain"]
        return subprocess.run(
            command, env={**os.environ, "PYTHONPATH": str(site)}, capture_output=True, text=True
        ).stdout

    explanation({})
    assert "Nothing had to be redone" in explanation({})
    assert "the plugins or their code changed" in explanation({"extra/more.py": "X = 1"})
    assert "a library has changed" in explanation({"other-2.dist-info/METADATA": "Name: other\nVersion: 2"})


def test_explain_names_the_cause(built, ks):
    built.write({"stages/a.yaml": ONE_ROW.replace("1.3", ".23"), **atlas_files("zoo", 4)})
    lines = ks(built, "--explain").out.splitlines()
    assert "Reading stages/a.yaml: stages/a.yaml changed" in lines
    assert "Solving 1 stage of stages/a.yaml: it is new or was edited" in lines
    assert "Making the theme zoo: themes/zoo.plist changed" in lines


def test_no_cache_neither_reads_nor_writes_it(built):
    index = (built / ".ks-cache/index").read_bytes()
    assert built.write({"stages/a.yaml": ONE_ROW.replace("1.3", ".23")}).build(cache=False).rebuilt == 4
    assert (built / ".ks-cache/index").read_bytes() == index


def test_the_cache_does_not_grow_with_edits(built):
    def size(title):
        built.write({"stages/a.yaml": f"title: {title}\n{ONE_ROW}"}).build()
        return (built / ".ks-cache/index").stat().st_size

    assert len({size(title) for title in "abcd"}) == 1


def test_builds_of_one_project_at_once_are_safe(built):
    def run(seed):
        return subprocess.run([sys.executable, "-m", "kidsudoku", str(built), "--seed", str(seed)], capture_output=True)

    built.write({"stages/c.yaml": "size: 6x6\ngenerate: {count: 5}"})
    with ThreadPoolExecutor(4) as pool:
        assert [ran.returncode for ran in pool.map(run, range(4))] == [0] * 4
    mixed = built.outputs()
    assert any(built.build(seed=seed, cache=False).ok and built.outputs() == mixed for seed in range(4))


def test_a_remembered_digest_is_dropped_when_only_the_change_time_differs(tmp_path, monkeypatch):
    import time

    monkeypatch.setattr(DigestMemory, "_SAFE_NANOSECONDS", 0)
    memory, path = DigestMemory(), tmp_path / "a"
    for text in ("one", "two"):
        time.sleep(0.02)
        path.write_text(text)
        os.utime(path, (1, 1))
        time.sleep(0.02)
        assert memory.digest(str(path), path.read_text) == text
    assert memory.digest(str(path), lambda: "read again") == ("read again" if IS_WINDOWS else "two")
