"""The download, unpacked on a computer that has no Python. A zip runs under Wine unless this is Windows."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import httpx

from systems import IS_WINDOWS

STUDIO = "Kid Sudoku Studio"
_WINE = "/usr/lib/wine/wine64"
_KEPT = ("SYSTEMROOT", "USERPROFILE", "LOCALAPPDATA", "TEMP", "DISPLAY", "XAUTHORITY", "WINEPREFIX")


def eventually(answer, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := answer()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
    return found


class Download:
    def __init__(self, archive, scratch):
        self.is_for_windows = archive.suffix == ".zip"
        self.is_under_wine = self.is_for_windows and not IS_WINDOWS
        self.scratch, self.folder = scratch, scratch / "Année 2 数独" / "Kid Sudoku"
        shutil.unpack_archive(archive, self.folder.parent, **{} if self.is_for_windows else {"filter": "data"})
        (scratch / "bin").mkdir()
        if not self.is_for_windows and (message_box := shutil.which("xmessage")):
            (scratch / "bin/xmessage").symlink_to(message_box)
        self.environment = {
            **{name: os.environ[name] for name in _KEPT if name in os.environ},
            "PATH": str(scratch / "bin"),
            "HOME": str(scratch),
            "BROWSER": self.path(self._write_browser()),
            "LC_ALL": "C.UTF-8",
            "WINEDEBUG": "-all",
        }

    def _write_browser(self):
        """It notes each address that it is asked to show."""
        if self.is_for_windows:
            browser, script = self.scratch / "browser.bat", '@echo %* >> "%~dp0shown"\n'
        else:
            browser, script = self.scratch / "browser", '#!/bin/sh\necho "$1" >> "$HOME/shown"\n'
        browser.write_text(script)
        browser.chmod(0o755)
        (self.scratch / "shown").touch()
        return browser

    def shown(self):
        return (self.scratch / "shown").read_text().split()

    def path(self, path):
        """Return a path as the programs would write it."""
        return "Z:" + str(path).replace("/", "\\") if self.is_under_wine else str(path)

    def _program(self, name):
        if sys.platform == "darwin" and name == STUDIO:
            return self.folder / f"{name}.app/Contents/MacOS/{name}"
        return self.folder / (f"{name}.exe" if self.is_for_windows else name)

    def run(self, name, *words, cwd=None):
        """Return what a program prints. It must succeed."""
        command = [*[_WINE] * self.is_under_wine, self._program(name), *words]
        ran = subprocess.run(command, env=self.environment, cwd=cwd, input="", capture_output=True, encoding="utf-8")
        assert ran.returncode == 0, ran.stdout + ran.stderr
        return ran.stdout + ran.stderr

    @contextmanager
    def double_click(self, dropped=None, **environment):
        """Start the studio with no console, from some other folder, and yield the process."""
        shell = [_WINE, "start", "/wait"] * self.is_under_wine
        command = [*shell, *map(self.path, filter(None, [self._program(STUDIO), dropped]))]
        nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        with subprocess.Popen(command, env={**self.environment, **environment}, cwd=self.scratch, **nowhere) as process:
            try:
                yield process
            finally:
                process.kill()

    @contextmanager
    def studio(self):
        """Yield a client of the studio that a double click opens, with `url` and `process` on it."""
        before = len(self.shown())
        with self.double_click() as process:
            (url,) = eventually(lambda: self.shown()[before:])
            with httpx.Client(base_url=f"{url}api/", trust_env=False, timeout=120) as client:
                client.url, client.process = url, process
                try:
                    yield client
                finally:
                    if process.poll() is None:
                        client.post("quit", json={})
                        process.wait(60)
