"""xlsx, xls and ods: each sheet is a table."""

from dataclasses import replace

from kidsudoku import Diagnostic
from kidsudoku.wording import printable, quoted

from ..puzzle_file import PuzzleFile, Results
from ..text.other_grids import with_grids_named
from .table import read_table


def read_workbook(sheets: dict[str, list[list[str]]], whole: PuzzleFile) -> Results:
    for name, rows in sheets.items():
        file = replace(whole, lines=["\t".join(printable(field) for field in row) for row in rows], is_sheet=True)
        for result in with_grids_named(list(read_table(list(enumerate(rows, start=1)), file)), file):
            if len(sheets) > 1 and isinstance(result, Diagnostic):
                result = replace(result, message=f"on the sheet {quoted(name)}, {result.message}")
            yield result
