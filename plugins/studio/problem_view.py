"""A diagnostic, as the page gets it."""

from typing import Any

from kidsudoku import Diagnostic


def problem_view(diagnostic: Diagnostic) -> dict[str, Any]:
    place = diagnostic.place
    return {
        "severity": diagnostic.severity,
        "code": diagnostic.code,
        "message": diagnostic.message,
        "hint": diagnostic.hint,
        "file": place.file,
        "line": place.line,
        "keys": place.keys,
    }
