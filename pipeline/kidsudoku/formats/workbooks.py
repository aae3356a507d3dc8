"""xlsx, xls and ods, as tables of text."""

import io
import re
from collections.abc import Iterator

from ..model import Place, Problem, error

_SIGNATURES = (b"PK\3\4", b"\xd0\xcf\x11\xe0")
_MOST_UNPACKED_BYTES = 64 << 20
_MOST_CELLS = 2_000_000
_EXACT_DIGITS = 15
_ERROR_CELL = re.compile(rb'<(?:\w+:)?c\s[^<>]*\bt="e"[^<>]*>|<table:table-cell\s[^<>]*:value-type="error"[^<>]*>')


def read_sheets(data: bytes, name: str) -> dict[str, list[list[str]]] | None:
    """Return the rows of each sheet that has any, as text, or None for a file of another kind. Raises Problem."""
    if not data.startswith(_SIGNATURES):
        return None
    import zipfile
    import zlib

    from python_calamine import CalamineError, CalamineWorkbook, PasswordError

    try:
        if data.startswith(b"PK"):
            _check_archive(data, name)
            data = _with_errors_as_text(data)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            sheets = {each: book.get_sheet_by_name(each) for each in book.sheet_names}
            if sum((sheet.total_height + 1) * (sheet.total_width + 1) for sheet in sheets.values()) > _MOST_CELLS:
                raise _too_large(name)
            tables = {each: sheet.to_python(skip_empty_area=False) for each, sheet in sheets.items()}
    except PasswordError as cause:
        raise Problem(
            error("unknown-format", "this file has a password", Place(name), "save it without one")
        ) from cause
    except (CalamineError, zipfile.BadZipFile, zlib.error, NotImplementedError, RuntimeError) as cause:
        if "WordDocument".encode("utf-16-le") in data:
            raise _document(name) from cause
        message = "this is not a spreadsheet that can be read"
        raise Problem(error("unknown-format", message, Place(name), "open it, and save it as CSV")) from cause
    return {each: [[_text(value) for value in row] for row in rows] for each, rows in tables.items() if rows}


def _check_archive(data: bytes, name: str) -> None:
    """A sheet is loaded as a whole rectangle, so a small file with one far cell could fill the memory."""
    import zipfile

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = archive.namelist()
        if "word/document.xml" in names or b"opendocument.text" in data[:100]:
            raise _document(name)
        parts = [each for each in archive.infolist() if each.filename.endswith((".xml", ".bin", ".rels", "mimetype"))]
        if sum(each.file_size for each in parts) > _MOST_UNPACKED_BYTES:
            raise _too_large(name)
        for part in filter(_holds_cells, names):
            corners = list((_ods_corners if part == "content.xml" else _xlsx_corners)(archive.read(part)))
            if corners and max(row for row, _ in corners) * max(column for _, column in corners) > _MOST_CELLS:
                raise _too_large(name)


def _holds_cells(part: str) -> bool:
    return part == "content.xml" or (part.startswith("xl/worksheets/") and part.endswith((".xml", ".bin")))


def _with_errors_as_text(data: bytes) -> bytes:
    """calamine gives a cell such as #REF! as an empty one, which on a board is a blank."""
    import zipfile

    def as_text(tag: re.Match[bytes]) -> bytes:
        return re.sub(rb' office:string-value=""| \w+:value-type="error"', b"", tag[0].replace(b't="e"', b't="str"'))

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if not any(_ERROR_CELL.search(archive.read(part)) for part in filter(_holds_cells, archive.namelist())):
            return data
        rewritten = io.BytesIO()
        with zipfile.ZipFile(rewritten, "w") as copy:
            for part in dict.fromkeys(archive.namelist()):
                if part.endswith((".xml", ".rels", "mimetype")):
                    copy.writestr(part, _ERROR_CELL.sub(as_text, archive.read(part)))
        return rewritten.getvalue()


def _xlsx_corners(sheet: bytes) -> Iterator[tuple[int, int]]:
    """Yield a cell of the last row that has a value, and one of the last column."""
    cells = re.findall(rb'<(?:\w+:)?c r="([A-Z]{1,3})(\d{1,7})"[^>/]*>', sheet)
    if cells:
        letters = max({column for column, _ in cells}, key=lambda each: (len(each), each))
        yield int(cells[-1][1]), sum((letter - 64) * 26**at for at, letter in enumerate(reversed(letters)))


def _ods_corners(content: bytes) -> Iterator[tuple[int, int]]:
    """Yield the last cell with a value of each row. Equal rows and cells are written once, with a count."""
    row = column = 0
    for tag, attributes in re.findall(rb"<table:(table|table-row|table-cell)( [^<>]*|)>", content):
        repeated = re.search(rb'-repeated="(\d{1,9})"', attributes)
        count = int(repeated[1]) if repeated else 1
        row, column = {b"table": (0, 0), b"table-row": (row + count, 0), b"table-cell": (row, column + count)}[tag]
        if b"value-type" in attributes:
            yield row, column


def _document(name: str) -> Problem:
    hint = "save it as plain text, or copy what is needed into a text file"
    return Problem(error("unknown-format", "this is a word processor's document", Place(name), hint))


def _too_large(name: str) -> Problem:
    message = f"this workbook reaches over more than {_MOST_CELLS:,} cells, which is the limit"
    return Problem(error("too-large", message, Place(name), "copy just what is needed into a new one"))


def _text(value: object) -> str:
    """A spreadsheet keeps only the first digits of a long number, whatever it shows."""
    if isinstance(value, float | int) and not isinstance(value, bool):
        return f"{value:.2E}" if abs(value) >= 10**_EXACT_DIGITS else f"{value:.{_EXACT_DIGITS}g}"
    return str(value)
