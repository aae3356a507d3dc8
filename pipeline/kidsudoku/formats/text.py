"""Turning the bytes of a text file into text, in the same way on every machine."""

import codecs

from ..model import Place, Problem, error

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def encoding_of(data: bytes) -> str:
    """Name a file's encoding: by its byte order mark, by the zeros of unmarked UTF-16, or else UTF-8."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if len(data) >= 4 and data[:4].count(0) == 2 and data[0] + data[2] == 0:
        return "utf-16-be"
    if len(data) >= 4 and data[:4].count(0) == 2 and data[1] + data[3] == 0:
        return "utf-16-le"
    return "utf-8"


def decode_text(data: bytes, file: str, *, lenient: bool = False) -> str:
    """Decode text, with each line end as "\\n". Raises Problem for a legacy encoding, unless `lenient`."""
    encoding = encoding_of(data)
    try:
        text = data.decode(encoding, "replace" if lenient else "strict")
    except UnicodeDecodeError as cause:
        before = cause.object[: cause.start].decode(encoding, "replace").split("\n")
        raise Problem(
            error(
                "bad-encoding",
                "this file is not saved as UTF-8, so some of its letters cannot be read",
                Place(file, len(before), len(before[-1]) + 1),
                "in your editor choose Save As, and pick the encoding UTF-8",
            )
        ) from cause
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
