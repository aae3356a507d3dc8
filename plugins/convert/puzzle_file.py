"""What every reader works on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from kidsudoku import Diagnostic, Place, Problem, Stage, error
from kidsudoku.formats import line_board, read_grid
from kidsudoku.sudoku import Size

Results = Iterator[Stage | Diagnostic]


@dataclass(frozen=True, slots=True)
class PuzzleFile:
    name: str
    lines: Sequence[str]
    box: Size | None
    size: Size | None

    def place(self, number: int, column: int = 1) -> Place:
        text = self.lines[number - 1][:2000] if 0 < number <= len(self.lines) else ""
        return Place(self.name, number, column, text=text) if number else Place(self.name)

    def error(self, code: str, message: str, number: int, hint: str = "") -> Diagnostic:
        return error(code, message, self.place(number), hint)

    def one_line(self, number: int, text: str | None = None, box: Size | None = None) -> Results:
        """Read the puzzle on a line, or the `text` that was taken from it."""
        place = self.place(number)
        try:
            yield Stage(
                *line_board(place.text if text is None else text, place, box or self.box, self.size), place=place
            )
        except Problem as problem:
            yield from (each if text is None else replace(each, place=place) for each in problem.diagnostics)

    def grid(self, rows: Sequence[tuple[int, str]]) -> list[Stage | Diagnostic]:
        """Read a board from rows, each with the number of the line that it came from."""
        try:
            stage = read_grid([text for _, text in rows], Place(self.name, 1), self.box, self.size)
        except Problem as problem:
            return [self._on_its_line(each, rows) for each in problem.diagnostics]
        return [replace(stage, place=self.place(rows[0][0]))]

    def _on_its_line(self, diagnostic: Diagnostic, rows: Sequence[tuple[int, str]]) -> Diagnostic:
        number, text = rows[(diagnostic.place.line or 1) - 1]
        is_verbatim = self.place(number).text.startswith(text)
        return replace(diagnostic, place=self.place(number, (diagnostic.place.column or 1) if is_verbatim else 1))
