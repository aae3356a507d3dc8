"""Choosing the reader for a file."""

from collections.abc import Iterator

from kidsudoku import Diagnostic, Stage
from kidsudoku.formats import decode_pack, decode_text, is_pack

from .plain_text import read_plain_text

Size = tuple[int, int]


def read_any(data: bytes, name: str, box: Size | None, size: Size | None) -> Iterator[Stage | Diagnostic]:
    if is_pack(data, name):
        campaign, diagnostics = decode_pack(data, name)
        yield from campaign.stages
        yield from diagnostics
    else:
        yield from read_plain_text(decode_text(data, name).split("\n"), name, box, size)
