"""A pack as blobs: each file of its art alone, so that it is stored once, and all the rest together."""

from collections.abc import Iterable
from typing import Any

from kidsudoku.formats import with_uuid

from ...protocol import sha256
from .blobs import Blobs


def take_apart(pack: bytes, files: Iterable[bytes]) -> tuple[dict[str, Any], dict[str, bytes]]:
    """Return how to put the pack together again, and its blobs by name."""
    blobs, cuts = {}, []
    for content in files:
        name, at = sha256(content), pack.find(content)
        if at >= 0:
            pack = pack[:at] + pack[at + len(content) :]
            cuts.append((at, name))
        blobs[name] = content
    rest = sha256(pack)
    return {"rest": rest, "cuts": cuts}, {**blobs, rest: pack}


def put_together(parts: dict[str, Any], blobs: Blobs, uuid: str) -> bytes:
    pack = blobs.get(parts["rest"])
    for at, name in reversed(parts["cuts"]):
        pack = pack[:at] + blobs.get(name) + pack[at:]
    return with_uuid(pack, uuid)


def blob_names(parts: dict[str, Any]) -> list[str]:
    return [parts["rest"], *(name for _, name in parts["cuts"])]
