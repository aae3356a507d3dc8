"""A plugin that is a package, in a process that finds it."""

import subprocess
import sys

import pytest

from support import ROOT, ProjectFolder
from watching import watching

DOTS = ROOT / "projects/neighbour-dots"


@pytest.fixture
def package(tmp_path, monkeypatch):
    files = {
        "dots.py": (DOTS / "dots.py").read_bytes(),
        "school_kit-1.dist-info/METADATA": "Name: school-kit\nVersion: 1",
        "school_kit-1.dist-info/entry_points.txt": "[kidsudoku]\nmy-dots = dots",
    }
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "package"))
    return ProjectFolder(tmp_path / "package").write(files)


def ks_build(*words):
    return subprocess.run([sys.executable, "-m", "kidsudoku", *map(str, words)], capture_output=True, text=True)


def test_the_name_of_its_package_leads_to_the_plugin(package, project):
    project.write({"campaign.yaml": "title: T\nplugins: [school-kit]"})
    assert "which brings `my-dots`" in ks_build(project).stderr


def test_an_import_names_the_plugin_that_its_project_needs(package, project, tmp_path):
    stage = "size: 4x4\nrules: [dots]\ngenerate: {}"
    files = {"campaign.yaml": "title: T\nplugins: [./dots.py]", "dots.py": (DOTS / "dots.py").read_bytes()}
    assert project.write({**files, "stages/1.yaml": stage}).build().ok
    assert "`plugins: [my-dots]`" in ks_build("import", project / "build/campaign.pcd", "--out", tmp_path / "b").stderr


@pytest.mark.parametrize("flags", [(), ("--poll",)])
def test_watch_says_when_it_runs_a_plugins_old_code(package, project, flags):
    project.write({"campaign.yaml": "title: T\nplugins: [my-dots]", "stages/1.yaml": "box: 1x3\npuzzle: 1.3"})
    quick = "from kidsudoku.engine.watch import watcher; watcher._RETRY_SECONDS = 0.05"
    with watching(project, "--format", "json", *flags, prelude=f"{quick}; sys.stderr = sys.stdout") as watch:
        watch.line_with('"ok": true')
        assert watch.is_quiet(0.3)
        package.write({"dots.py": "# changed"})
        assert "`my-dots`" in watch.line_with("plugin-changed")
