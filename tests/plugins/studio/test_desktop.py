"""`ks-studio`: one studio however often it is started, and failures that are seen without a console."""

import os
import re
import subprocess
import sys
from contextlib import ExitStack, closing

import httpx
import pytest
from kidsudoku_plugins.studio import program, running
from kidsudoku_plugins.studio.desktop import message_box, only_one

from systems import not_on_windows

KS_STUDIO = "import sys; from kidsudoku_plugins.studio.program import main; sys.exit(main())"


@pytest.fixture
def start(tmp_path):
    """Start `ks-studio`, and return its process."""
    with ExitStack() as stack:

        def started(*words):
            command = [sys.executable, "-c", KS_STUDIO, "--no-browser", *map(str, words)]
            environment = {**os.environ, "KS_STUDIO_HOME": str(tmp_path / "home")}
            process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment, cwd=tmp_path)
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        yield started


def address_of(process):
    return re.search(r"http\S+", process.stdout.readline())[0]


def test_starts_at_once_and_later_lead_to_one_studio_until_it_is_gone(start, zoo):
    both = start(), start()
    address, other = map(address_of, both)
    assert address == other

    later = start(zoo.path)
    opened = address_of(later).removeprefix(f"{address}?open=")
    assert later.wait(60) == 0
    listed = httpx.get(f"{address}api/library", trust_env=False).json()["campaigns"]
    assert [(each["id"], each["title"]) for each in listed] == [(opened, "Zoo")]

    for process in both:
        process.kill()
        process.wait()
    assert httpx.get(address_of(start()), trust_env=False, timeout=60).is_success


def test_a_studio_that_does_not_answer_keeps_no_other_from_starting(tmp_path, monkeypatch):
    monkeypatch.setattr(only_one, "_PATIENCE_SECONDS", 0.2)
    with closing(only_one.Seat(tmp_path)) as first, closing(only_one.Seat(tmp_path)) as second:
        assert first.take_or_find(None) is None
        first.announce("not an address")
        assert second.take_or_find(None) is None


@not_on_windows("its files have no such modes")
def test_only_its_user_can_read_the_address(tmp_path):
    only_one.Seat(tmp_path).announce("http://127.0.0.1:1/key/")
    assert [file.stat().st_mode & 0o077 for file in tmp_path.iterdir()] == [0]


@pytest.mark.parametrize("has_streams", [True, False])
def test_a_failure_is_shown_where_there_is_no_terminal(tmp_path, monkeypatch, has_streams):
    told = []
    monkeypatch.setattr(program, "tell", lambda sentence, details: told.append(details))
    if not has_streams:
        monkeypatch.setattr(sys, "stdout", None)
        monkeypatch.setattr(sys, "stderr", None)
    assert program.main([str(tmp_path)]) == 1
    assert program.main([str(tmp_path), "--no-browser"]) == 1, "a script must not wait for a click"
    assert len(told) == 1 and "no campaign" in told[0]


def test_the_address_is_shown_where_no_browser_starts(monkeypatch):
    told = []
    monkeypatch.setattr(running, "tell", lambda sentence, details: told.append(details))
    monkeypatch.setattr(running.webbrowser, "open", lambda address: False)
    running._show("http://127.0.0.1:1/key/")
    assert told == ["http://127.0.0.1:1/key/"]


@not_on_windows("the box is no program there")
@pytest.mark.parametrize(("language", "words"), [("de_DE.UTF-8", "Das Studio kann"), ("nonsense", "The studio cannot")])
def test_the_box_speaks_the_computers_language_and_passes_text_as_text(tmp_path, monkeypatch, language, words):
    (tmp_path / "zenity").write_text('#!/bin/sh\nprintf "%s\\n" "$@" > "$0.said"\n')
    (tmp_path / "zenity").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("LC_ALL", language)
    message_box.tell(program._FAILED, "<b>$(id)</b>")
    said = (tmp_path / "zenity.said").read_text("utf-8")
    assert f"--text={words}" in said and "--no-markup" in said and "<b>$(id)</b>" in said
