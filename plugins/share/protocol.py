"""What the client and the server must agree on."""

import hashlib

from kidsudoku import Atlas

API = "/api/v1"
MAX_UPLOAD_BYTES = 20 * 1024 * 1024


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def theme_id(atlas: Atlas) -> str:
    """A theme is addressed by its contents."""
    return sha256(f"{sha256(atlas.plist)}{sha256(atlas.png)}".encode())
