"""Cells in which a spreadsheet shows that a formula has failed, such as #REF!."""

import re
from collections.abc import Container, Iterator, Sequence

from kidsudoku import Diagnostic, error, warning
from kidsudoku.wording import quoted

from ..puzzle_file import PuzzleFile
from .table_grids import Row

_ERROR = re.compile(r"#[¡¿]?[A-ZÀ-ÞА-Я][A-ZÀ-ÞА-Я/0.]{1,15}[!?]|#N/?[ADV]|Err:\d{3}")
_HINT = "mend its formula, or type what belongs there"


def without_errors(rows: Sequence[Row]) -> list[Row]:
    return [(number, ["" if _ERROR.fullmatch(field) else field for field in fields]) for number, fields in rows]


def error_cells(rows: Sequence[Row], listed: Container[int], file: PuzzleFile) -> Iterator[Diagnostic]:
    """Report each row with one that may stand for a given, or for a puzzle in the columns that have them `listed`."""
    for index, (number, fields) in enumerate(rows):
        failed = [at for at, field in enumerate(fields) if _ERROR.fullmatch(field) and (not listed or at in listed)]
        if not failed:
            continue
        message = f"the cell in column {failed[0] + 1} shows the spreadsheet's error {quoted(fields[failed[0]])}"
        around = (field for _, row in rows[max(0, index - 1) : index + 2] for field in row)
        if not listed and any(len(field) == 1 for field in around):
            yield error("bad-puzzle-file", message, file.place(number), _HINT)
        else:
            yield warning("left-out", f"{message}, and is left out", file.place(number), _HINT)
