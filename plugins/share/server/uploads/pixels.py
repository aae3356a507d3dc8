"""Telling pictures apart by what they show. One atlas comes in other bytes from each release and PNG library."""

import hashlib
import io
from collections.abc import Iterator

from PIL import Image
from sqlalchemy import Connection, select

from ..store.tables import REMOVED, themes, uploads, uses

_SIGNATURE_BYTES = 8
_CHUNK_FRAME_BYTES = 12


def pixels_digest(png: bytes) -> str:
    """Stand for all of a sound PNG but its compression."""
    with Image.open(io.BytesIO(png), formats=["PNG"]) as image:
        digest = hashlib.sha256(image.tobytes())
    for chunk in _chunks(png):
        if chunk[4:8] != b"IDAT":
            digest.update(chunk)
    return digest.hexdigest()


def _chunks(png: bytes) -> Iterator[bytes]:
    start = _SIGNATURE_BYTES
    while start < len(png):
        end = start + _CHUNK_FRAME_BYTES + int.from_bytes(png[start : start + 4])
        yield png[start:end]
        start = end


def stored_pngs(connection: Connection, pixels: str) -> list[str]:
    """Return the blobs in use that show these pixels, the oldest first. Only data of release 0.1 has several."""
    is_in_use = select(uses).join(uploads).where(uses.c.theme == themes.c.id, uploads.c.status != REMOVED).exists()
    query = select(themes.c.png).where(themes.c.pixels == pixels, is_in_use)
    return list(connection.scalars(query.order_by(themes.c.serial)))
