"""A diagnostic as a person reads it: the place, the problem, the line with its marks, and the fix."""

from collections.abc import Iterator
from dataclasses import dataclass

from kidsudoku.model import Diagnostic, Place
from kidsudoku.wording import printable

_STYLES = {"error": "1;31", "warning": "1;33", "note": "1;36", "strong": "1", "faint": "2"}
_WIDEST = 100


@dataclass(frozen=True, slots=True)
class Painter:
    enabled: bool

    def __call__(self, text: str, style: str) -> str:
        return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if self.enabled else text


def diagnostic_lines(diagnostic: Diagnostic, paint: Painter) -> Iterator[str]:
    place = diagnostic.place
    label = paint(printable(f"{diagnostic.severity}[{diagnostic.code}]"), diagnostic.severity)
    where = f"{_position(place)}: " if place.file else ""
    yield f"{where}{label}: {paint(printable(diagnostic.message), 'strong')}"

    by_file: dict[str, list[Place]] = {}
    for each in (place, *diagnostic.also):
        by_file.setdefault(each.file, []).append(each)
    for file, places in by_file.items():
        if file and file != place.file:
            yield f"  see also {_position(places[0])}"
        yield from _excerpt([each for each in places if each.line and each.text], diagnostic.severity, paint)
    if diagnostic.hint:
        yield f"  {paint('hint:', 'note')} {printable(diagnostic.hint)}"


def _position(place: Place) -> str:
    return printable(":".join(str(part) for part in (place.file, place.line, place.column) if part))


def _excerpt(places: list[Place], severity: str, paint: Painter) -> Iterator[str]:
    from rich.cells import cell_len

    numbers = sorted({place.line or 0 for place in places})
    gutter = len(str(max(numbers, default=0)))
    for number in numbers:
        here = [place for place in places if place.line == number]
        marked = {at - 1 for each in here if each.column for at in range(each.column, each.column + each.width)}
        text = printable(here[0].text) + " "
        start = 0 if len(text) <= _WIDEST else max(0, min(marked, default=0) - _WIDEST // 2)
        shown = text[start : start + _WIDEST]
        marks = "".join(("^" if at in marked else " ") * cell_len(char) for at, char in enumerate(shown, start))
        yield f"  {paint(f'{number:>{gutter}} |', 'faint')} {shown.rstrip()}"
        if marks.strip():
            yield f"  {paint(' ' * gutter + ' |', 'faint')} {paint(marks.rstrip(), severity)}"
