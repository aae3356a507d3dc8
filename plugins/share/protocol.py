"""What the client and the server must agree on."""

import hashlib
import re

from kidsudoku import Atlas

API = "/api/v1"
UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
MAX_UPLOAD_BYTES = 20 * 1024 * 1024


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def theme_id(atlas: Atlas) -> str:
    """A theme is addressed by its contents."""
    return sha256(f"{sha256(atlas.plist)}{sha256(atlas.png)}".encode())
