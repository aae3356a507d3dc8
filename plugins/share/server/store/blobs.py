"""Bytes by a SHA-256, in a folder or in an S3-compatible store."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from typing import Protocol
from uuid import uuid4

_NAME = re.compile("[0-9a-f]{64}")


class Blobs(Protocol):
    def put(self, name: str, data: bytes) -> None:
        """Store a blob whole or not at all, and so that it outlasts a crash."""

    def get(self, name: str) -> bytes: ...

    def has(self, name: str) -> bool: ...

    def delete(self, name: str) -> None: ...

    def names(self) -> Iterator[str]: ...

    def check(self) -> None:
        """Raise OSError unless the store is there. Asking for one blob cannot tell: both may be "not found"."""


def open_blobs(location: str) -> Blobs:
    return Bucket(location) if location.startswith("s3://") else Folder(Path(location.removeprefix("file://")))


class Folder:
    def __init__(self, path: Path) -> None:
        self._path = path
        path.mkdir(parents=True, exist_ok=True)

    def put(self, name: str, data: bytes) -> None:
        # An unfinished one is named like a blob that nothing uses, and is cleared like one.
        temporary = self._path / (uuid4().hex * 2)
        with open(temporary, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        try:
            os.replace(temporary, self._path / name)
        except FileNotFoundError:
            return  # It was cleared meanwhile. A publish looks again before it commits.
        folder = os.open(self._path, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)

    def get(self, name: str) -> bytes:
        return (self._path / name).read_bytes()

    def has(self, name: str) -> bool:
        return (self._path / name).exists()

    def delete(self, name: str) -> None:
        (self._path / name).unlink(missing_ok=True)

    def names(self) -> Iterator[str]:
        return filter(_NAME.fullmatch, os.listdir(self._path))

    def check(self) -> None:
        os.scandir(self._path).close()


class Bucket:
    """`s3://bucket/prefix`, with the endpoint and the keys in the usual AWS_* environment variables."""

    def __init__(self, url: str) -> None:
        from obstore.store import S3Store

        is_plain = any(os.environ.get(name, "").startswith("http:") for name in ("AWS_ENDPOINT", "AWS_ENDPOINT_URL"))
        self._url = url
        with self._plain_errors():
            self._store = S3Store.from_url(
                url,
                client_options={"allow_http": is_plain},
                retry_config={"max_retries": 3, "retry_timeout": timedelta(seconds=30)},
            )

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        from obstore.exceptions import BaseError

        try:
            yield
        except BaseError as cause:
            reason = "there is no such bucket" if "NoSuchBucket" in str(cause) else str(cause)
            raise OSError(f"{self._url}: {reason}") from cause

    def put(self, name: str, data: bytes) -> None:
        with self._plain_errors():
            self._store.put(name, data, use_multipart=False)

    def get(self, name: str) -> bytes:
        with self._plain_errors():
            return bytes(self._store.get(name).bytes())

    def has(self, name: str) -> bool:
        try:
            with self._plain_errors():
                self._store.head(name)
        except FileNotFoundError:
            return False
        return True

    def delete(self, name: str) -> None:
        with self._plain_errors():
            self._store.delete(name)

    def names(self) -> Iterator[str]:
        with self._plain_errors():
            yield from filter(_NAME.fullmatch, (item["path"] for batch in self._store.list() for item in batch))

    def check(self) -> None:
        with self._plain_errors():
            self._store.list_with_delimiter("nothing-is-here")
