"""Sharing a project with other builds, and with programs that hold its files open."""

import errno
import os
import stat
import subprocess
import sys
import threading

import pytest

from kidsudoku import Artifact, Failure, write_outputs
from kidsudoku.engine.files import locking
from kidsudoku.engine.files.saving import replace_file
from support import FOUR, atlas_files, visible_files
from systems import only_on_windows
from tiers import breadth

# Each build waits for the others just before it writes, and is then slow to put each file in place.
MEETING = """
import os, pathlib, time
from kidsudoku import *

def slow_replace(source, target, replace=os.replace):
    time.sleep(0.02)
    replace(source, target)

@hookimpl
def ks_pack():
    folder = pathlib.Path(%r)
    (folder / str(os.getpid())).touch()
    deadline = time.monotonic() + 60
    while len(os.listdir(folder)) < 4 and time.monotonic() < deadline:
        time.sleep(0.005)
    os.replace = slow_replace
"""


@breadth
def test_four_builds_at_once_all_succeed(project, tmp_path):
    (tmp_path / "arrived").mkdir()
    project.write({"campaign.yaml": "title: Zoo\ntheme: zoo\nplugins: [meet.py]", "stages/a.yaml": FOUR})
    project.write({"meet.py": MEETING % str(tmp_path / "arrived"), **atlas_files("zoo")})
    command = [sys.executable, "-m", "kidsudoku", str(project)]
    builds = [subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) for _ in range(4)]
    assert [(build.communicate()[1], build.returncode) for build in builds] == [(b"", 0)] * 4
    outputs = project.outputs()
    project.write({"campaign.yaml": "title: Zoo\ntheme: zoo"}).build(cache=False, out=tmp_path / "alone")
    assert outputs == visible_files(tmp_path / "alone")


def test_a_lock_keeps_the_next_holder_waiting(tmp_path):
    entered = threading.Event()

    def enter():
        with locking.locked(tmp_path / "lock"):
            entered.set()

    thread = threading.Thread(target=enter)
    with locking.locked(tmp_path / "lock"):
        thread.start()
        assert not entered.wait(0.3)
    assert entered.wait(30)
    thread.join()


def test_a_virus_scanner_that_holds_every_file_for_a_moment_fails_nothing(tmp_path, monkeypatch):
    def refusing_at_first(change):
        refused = set()

        def attempt(*paths, **options):
            if paths not in refused:
                refused.add(paths)
                raise PermissionError(errno.EACCES, "Access is denied")
            change(*paths, **options)

        return attempt

    write_outputs(tmp_path, [Artifact("kept", b"old"), Artifact("stale", b"old")])
    monkeypatch.setattr(locking, "_PATIENCE_SECONDS", 30)
    monkeypatch.setattr(os, "replace", refusing_at_first(os.replace))
    monkeypatch.setattr(os, "unlink", refusing_at_first(os.unlink))
    write_outputs(tmp_path, [Artifact("kept", b"new")])
    replace_file(tmp_path / "mine", b"new")
    assert visible_files(tmp_path) == {"kept": b"new", "mine": b"new"}


def test_a_stale_output_that_cannot_be_removed_leaves_all_as_they_were(tmp_path, monkeypatch):
    def unlink(path, unlink=os.unlink, **options):
        if str(path).endswith("book.pdf"):
            raise PermissionError(errno.EACCES, "Access is denied")
        unlink(path, **options)

    before = {"a/stale": b"old", "book.pdf": b"old", "page": b"old"}
    write_outputs(tmp_path, [Artifact(*each) for each in before.items()])
    monkeypatch.setattr(locking, "_PATIENCE_SECONDS", 0)
    monkeypatch.setattr(os, "unlink", unlink)
    with pytest.raises(Failure, match=r"book\.pdf"):
        write_outputs(tmp_path, [Artifact("page", b"new")])
    assert visible_files(tmp_path) == before


@only_on_windows
def test_a_reader_is_waited_for_and_a_viewer_is_named(tmp_path):
    write_outputs(tmp_path, [Artifact("a", b"old"), Artifact("book.pdf", b"old")])
    new = [Artifact("a", b"new"), Artifact("book.pdf", b"new")]
    with open(tmp_path / "book.pdf", "rb") as viewer:
        with pytest.raises(Failure, match=r"book\.pdf") as failure:
            write_outputs(tmp_path, new)
        assert "close any program" in failure.value.diagnostics[0].hint
        assert visible_files(tmp_path) == {"a": b"old", "book.pdf": b"old"}
        threading.Timer(0.3, viewer.close).start()
        write_outputs(tmp_path, new)
    assert visible_files(tmp_path) == {"a": b"new", "book.pdf": b"new"}


def test_a_read_only_file_that_cannot_be_replaced_gets_no_litter_beside_it(tmp_path, monkeypatch):
    def refuse(source, target):
        raise PermissionError(errno.EACCES, "Access is denied")

    (tmp_path / "a").write_bytes(b"old")
    (tmp_path / "a").chmod(stat.S_IREAD)
    monkeypatch.setattr(locking, "_PATIENCE_SECONDS", 0)
    monkeypatch.setattr(os, "replace", refuse)
    with pytest.raises(Failure):
        replace_file(tmp_path / "a", b"new")
    assert os.listdir(tmp_path) == ["a"]
