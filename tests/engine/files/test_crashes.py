"""A build that is killed, or whose disk is full, at each of its writes in turn."""

import errno
import itertools
import os
import shutil
import signal
from pathlib import Path

import pytest

from support import FOUR, ONE_ROW, ProjectFolder, atlas_files
from systems import not_on_windows
from tiers import breadth


@pytest.fixture
def states(project, tmp_path):
    """Return a built project with edits that change, add and remove outputs, its old outputs, and its new."""
    project.write({"campaign.yaml": "title: A\ntheme: zoo", "stages/a.yaml": ONE_ROW, **atlas_files("zoo")}).packed()
    old = project.outputs()
    plugin = "from kidsudoku import *\n@hookimpl\ndef ks_pack(): return Artifact('new/file', b'new')"
    project.write({"campaign.yaml": "title: B\nplugins: [a.py]", "a.py": plugin, "stages/a.yaml": FOUR})
    shutil.copytree(project.path, tmp_path / "done")
    done = ProjectFolder(tmp_path / "done")
    done.packed()
    return project, old, done.outputs()


def at_write(monkeypatch, number, disaster, operations):
    """Strike before the given one of all changes to the disk, and halfway through it where it is a write."""
    count = itertools.count()

    def watch(owner, name):
        original = getattr(owner, name)

        def watched(*args, **kwargs):
            if next(count) == number:
                if name == "write_bytes":
                    original(args[0], args[1][: len(args[1]) // 2])
                disaster()
            return original(*args, **kwargs)

        monkeypatch.setattr(owner, name, watched)

    for operation in operations:
        watch(*operation)
    return count


def copies(project, tmp_path):
    for number in itertools.count():
        yield number, ProjectFolder(shutil.copytree(project.path, tmp_path / str(number)))


@not_on_windows("Windows cannot fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@breadth
def test_a_kill_leaves_each_output_whole_and_the_next_build_right(states, tmp_path, monkeypatch):
    project, old, new = states
    operations = [(Path, "write_bytes"), (os, "replace"), (os, "unlink"), (os, "mkdir"), (os, "rmdir")]
    for number, copy in copies(project, tmp_path):
        if (pid := os.fork()) == 0:
            try:
                at_write(monkeypatch, number, lambda: os.kill(os.getpid(), signal.SIGKILL), operations)
                copy.build()
            finally:
                os._exit(0)
        if os.waitpid(pid, 0)[1] == 0:
            break
        assert all(content in (old.get(path), new.get(path)) for path, content in copy.outputs().items())
        assert old.keys() & new.keys() <= copy.outputs().keys()
        assert (copy.build().ok, copy.outputs()) == (True, new)
    assert number > 15


def test_a_full_disk_changes_all_outputs_or_none(states, tmp_path, monkeypatch):
    def full():
        raise OSError(errno.ENOSPC, "No space left on device")

    project, old, new = states
    for number, copy in copies(project, tmp_path):
        with monkeypatch.context() as patch:
            count = at_write(patch, number, full, [(Path, "write_bytes"), (os, "replace"), (os, "mkdir")])
            report = copy.build()
        if next(count) <= number:
            break
        assert (report.status, copy.outputs()) in ((3, old), (0, new))
        assert (copy.build().ok, copy.outputs()) == (True, new)
    assert number > 10
