"""The command `watch`."""

import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, redirect_stdout, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from kidsudoku.engine.build.builder import Builder
from kidsudoku.engine.build.report import Report
from kidsudoku.engine.project.folders import require_campaign_file
from kidsudoku.flags import add_project_arguments
from kidsudoku.formats import draw_board
from kidsudoku.hookspecs import Command, Console
from kidsudoku.model import Campaign, Stage
from kidsudoku.wording import plural, printable

from ..output.progress import ProgressBar
from .building import add_reading_flags, add_writing_flags, options_of, show_report

if TYPE_CHECKING:
    from .serving import Preview

_MOST_BOARDS = 3
_LOOPBACK = "127.0.0.1"


def _configure(parser: ArgumentParser) -> None:
    add_project_arguments(parser)
    parser.add_argument(
        "--poll", action="store_true", help="look at the files again and again, as a shared drive needs"
    )
    parser.add_argument("--serve", action="store_true", help="show the web page in a browser, always up to date")
    parser.add_argument("--host", help="serve on this address; 0.0.0.0 lets a tablet in (default: this computer only)")
    parser.add_argument("--port", type=int, metavar="N", help="serve on this port (default: 8000, or any that is free)")
    add_writing_flags(parser)
    add_reading_flags(parser)


def _watch(arguments: Namespace, console: Console) -> int:
    from kidsudoku.engine.watch.watcher import Watcher

    folder = arguments.project.resolve()
    require_campaign_file(arguments.project)
    options = options_of(arguments)
    options = replace(options, out=options.out and options.out.resolve(), root=options.root and options.root.resolve())
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        display = _Display(folder, arguments, console, stack.enter_context(ProgressBar()))
        watcher = Watcher(folder, options, arguments.poll, display.bar.show, lambda note: console.report([note]))
        lines = [f"Watching {folder.name}. Save a file to build it again; Ctrl-C stops."]
        if arguments.serve or arguments.host or arguments.port is not None:
            from .serving import Preview

            display.preview = Preview(watcher.builder.out)
            lines += _serve(display.preview, arguments.host or _LOOPBACK, arguments.port, stack)
        with redirect_stdout(sys.stdout if arguments.format == "text" else sys.stderr):
            console.print("\n".join(lines))
        # What a plugin prints must not get between the lines of a report that a script is reading.
        stack.enter_context(redirect_stdout(sys.stderr))
        watcher.run(lambda report: display.show(report, watcher.builder), display.start_build)
    return 0


def _serve(preview: "Preview", host: str, wanted_port: int | None, stack: ExitStack) -> list[str]:
    """Serve until the stack is closed, and return what to tell the author."""
    import socket

    from kidsudoku.preview.server import serving

    from .serving import USUAL_PORT

    port = USUAL_PORT if wanted_port is None else wanted_port
    port = own_port = stack.enter_context(serving(preview.respond, host, port, or_any_port=wanted_port is None))
    if host in (_LOOPBACK, "localhost", "::1"):
        return [f"Open {_url(host, port)} in a browser."]
    if host in ("0.0.0.0", "::"):
        host, own_host = socket.gethostname(), "localhost"
    else:
        # Whoever comes by a network's address is taken for a child, so the author needs another way in.
        own_host = _LOOPBACK
        own_port = stack.enter_context(serving(preview.respond, own_host, port, or_any_port=True))
    return [
        f"Open {_url(host, port)} in a browser on your network.",
        f"On this computer, {_url(own_host, own_port)} also has the problems and the solutions.",
    ]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


class _Display:
    """Shows each build, with the boards that have changed since the last."""

    def __init__(self, folder: Path, arguments: Namespace, console: Console, bar: ProgressBar) -> None:
        self._folder = folder
        self._arguments = arguments
        self._console = console
        self._stdout = sys.stdout
        self._known: set[tuple[str, bytes]] | None = None
        self.bar = bar
        self.preview: Preview | None = None

    def start_build(self) -> None:
        if self.preview:
            self.preview.start_build()

    def show(self, report: Report, builder: Builder) -> None:
        self.bar.clear()
        campaign = builder.campaign
        changed = self._changed(campaign) if campaign and report.ok else []
        if self.preview:
            self.preview.announce(report, campaign, sorted(builder.outputs), changed[0][1].id if changed else None)
        with redirect_stdout(self._stdout):
            if self._arguments.format == "text":
                self._console.print("\n".join([f"\n--- {time.strftime('%H:%M:%S')} ---", *_boards(changed)]))
            show_report(report, self._folder, self._arguments, self._console)

    def _changed(self, campaign: Campaign) -> list[tuple[int, Stage]]:
        numbered = {
            (stage.place.entry, stage.givens): (number, stage) for number, stage in enumerate(campaign.stages, 1)
        }
        known, self._known = self._known, set(numbered)
        return [] if known is None else [pair for key, pair in numbered.items() if key not in known]


def _boards(changed: Sequence[tuple[int, Stage]]) -> Iterator[str]:
    for number, stage in changed[:_MOST_BOARDS]:
        title = f" {stage.title}" if stage.title else ""
        grade = f"{stage.grade.level}, effort {stage.grade.effort:g}" if stage.grade else ""
        yield printable(f"Stage {number}{title} ({stage.place.file}): {grade}")
        yield from (f"  {line}" for line in draw_board(stage.shape, stage.givens))
    if len(changed) > _MOST_BOARDS:
        yield f"... and {plural(len(changed) - _MOST_BOARDS, 'more changed stage')}"


WATCH = Command("watch", "build again each time that you save a file", _configure, _watch)
