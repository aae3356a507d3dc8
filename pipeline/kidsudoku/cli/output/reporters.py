"""A report in each `--format`."""

import json
import os
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from kidsudoku.engine.build.report import Report
from kidsudoku.hookspecs import Console
from kidsudoku.model import Diagnostic
from kidsudoku.wording import join_words, plural

from .curve import curve_lines

_GITHUB_LEVELS = {"error": "error", "warning": "warning", "note": "notice"}


def _text(report: Report, folder: Path, console: Console) -> None:
    console.report(report.diagnostics)
    console.print(summary(report))


def summary(report: Report) -> str:
    counts = Counter(diagnostic.severity for diagnostic in report.diagnostics)
    found = join_words(plural(counts[kind], kind) for kind in ("error", "warning") if counts[kind])
    if not report.ok:
        reason = "" if counts["error"] else ", and --strict allows none"
        return f"{report.project}: {found}{reason}. Nothing was written."
    lines = [f"{report.project}: {plural(report.stages, 'stage')}, {found or 'no problems'}."]
    return "\n".join([*lines, *curve_lines(report.curve), *(f"  {output}" for output in report.outputs)])


def _json(report: Report, folder: Path, console: Console) -> None:
    line = {
        "project": report.project,
        "ok": report.ok,
        "stages": report.stages,
        "rebuilt": report.rebuilt,
        "outputs": report.outputs,
        "diagnostics": [diagnostic_fields(diagnostic) for diagnostic in report.diagnostics],
    }
    console.print(json.dumps(line))


def diagnostic_fields(diagnostic: Diagnostic) -> dict[str, object]:
    return {
        "severity": diagnostic.severity,
        "code": diagnostic.code,
        "message": diagnostic.message,
        "hint": diagnostic.hint,
        "file": diagnostic.place.file or None,
        "line": diagnostic.place.line,
        "column": diagnostic.place.column,
    }


def _github(report: Report, folder: Path, console: Console) -> None:
    root = _repository_root(folder)
    for diagnostic in report.diagnostics:
        place = diagnostic.place
        file = place.file and _from_root(folder.resolve() / place.file, root)
        fields = {"file": file, "line": place.line, "col": place.column, "title": diagnostic.code}
        properties = ",".join(
            f"{key}={_escaped(str(value)).replace(':', '%3A').replace(',', '%2C')}"
            for key, value in fields.items()
            if value
        )
        message = f"{diagnostic.message}\nhint: {diagnostic.hint}" if diagnostic.hint else diagnostic.message
        console.print(f"::{_GITHUB_LEVELS[diagnostic.severity]} {properties}::{_escaped(message)}")
    # A line that starts with a folder's name could otherwise be a workflow command.
    console.print(f"ks-build: {_escaped(summary(report).partition(chr(10))[0])}")


def _from_root(path: Path, root: Path) -> str:
    """On Windows, no relative path leads to another drive."""
    return Path(os.path.relpath(path, root) if path.drive == root.drive else path).as_posix()


def _escaped(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _repository_root(folder: Path) -> Path:
    """GitHub looks for an annotated file from the root of the repository, wherever the command ran."""
    folder = folder.resolve()
    checkout = next((each for each in (folder, *folder.parents) if (each / ".git").exists()), None)
    return checkout or Path(os.environ.get("GITHUB_WORKSPACE", ".")).resolve()


REPORTERS: dict[str, Callable[[Report, Path, Console], None]] = {
    "text": _text,
    "json": _json,
    "github": _github,
}
