"""What counts as a finding, beside a hang, huge memory, and any exception but a Problem."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from kidsudoku import Diagnostic, Problem


@contextmanager
def promised() -> Iterator[None]:
    """What we wrote ourselves must be read back, so here even a Problem is a finding."""
    try:
        yield
    except Problem as problem:
        raise AssertionError(str(problem)) from problem


def check_diagnostics(results: Iterable[object]) -> None:
    """The engine turns a crash in a plugin into a diagnostic, and our own plugins must not have one."""
    for each in results:
        if isinstance(each, Diagnostic):
            assert each.code != "plugin-failed", each.message
