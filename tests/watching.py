"""A running `ks-build watch`."""

import json
import queue
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager

_PATIENCE = 30


class Watch:
    def __init__(self, process):
        self.process = process
        self.lines = queue.Queue()
        self.reader = threading.Thread(target=lambda: [self.lines.put(line) for line in process.stdout], daemon=True)
        self.reader.start()

    def line_with(self, words):
        while words not in (line := self.lines.get(timeout=_PATIENCE)):
            pass
        return line

    def until(self, **fields):
        """Return the first report from here on that has these fields."""
        while True:
            report = json.loads(self.lines.get(timeout=_PATIENCE))
            if fields.items() <= report.items():
                return report

    def is_quiet(self, seconds=0.7):
        try:
            self.lines.get(timeout=seconds)
        except queue.Empty:
            return True
        return False


@contextmanager
def watching(project, *flags, prelude=""):
    code = f"{prelude}\nimport sys, kidsudoku.cli\nsys.exit(kidsudoku.cli.main())"
    command = [sys.executable, "-c", code, "watch", str(project), *flags]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL), **pipes) as process:
        watch = Watch(process)
        try:
            yield watch
            process.send_signal(signal.SIGINT)
            assert process.wait(_PATIENCE) == 0
            watch.errors = process.stderr.read()
            assert "Traceback" not in watch.errors
        finally:
            process.kill()
            watch.reader.join()
