"""Spreadsheet files, from sheets by name, each a list of rows in which None is an empty cell."""

import io
import zipfile
from xml.sax.saxutils import escape

import openpyxl
import xlwt


def _cells(rows):
    return (
        (row, col, value) for row, values in enumerate(rows) for col, value in enumerate(values) if value is not None
    )


def _saved(book):
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def xlsx(sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row, col, value in _cells(rows):
            sheet.cell(row + 1, col + 1, value)
    return _saved(book)


def xls(sheets):
    book = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for row, col, value in _cells(rows):
            sheet.write(row, col, value)
    return _saved(book)


def ods(sheets):
    def cell(value):
        if value in openpyxl.cell.cell.ERROR_CODES:
            kind = 'office:value-type="string" office:string-value="" calcext:value-type="error"'
            return f"<table:table-cell {kind}><text:p>{value}</text:p></table:table-cell>"
        if isinstance(value, str):
            return f'<table:table-cell office:value-type="string"><text:p>{escape(value)}</text:p></table:table-cell>'
        return "<table:table-cell%s/>" % ("" if value is None else f' office:value-type="float" office:value="{value}"')

    def table(name, rows):
        written = "".join(f"<table:table-row>{''.join(map(cell, row or [None]))}</table:table-row>" for row in rows)
        return f'<table:table table:name="{name}">{written}</table:table>'

    return ods_of("".join(table(name, rows) for name, rows in sheets.items()))


def ods_of(tables):
    names = " ".join(
        f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"' for each in ("office", "table", "text")
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {names}>{body}</office:document-content>",
        }
    )


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text, zipfile.ZIP_STORED if name == "mimetype" else zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
