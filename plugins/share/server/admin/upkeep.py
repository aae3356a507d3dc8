"""The operator's work: reviewing, clearing and backing up."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, insert, select, update

from ..books import book_name
from ..listing.credit import ART
from ..listing.visibility import set_status
from ..settings import Refusal
from ..store.blobs import Blobs
from ..store.database import Database
from ..store.parts import blob_names, put_together
from ..store.tables import KEPT, PENDING, REMOVED, metadata, themes, uploads
from .takedowns import make_final

_ROWS_AT_A_TIME = 2000


def waiting(database: Database) -> Sequence[Any]:
    with database.reading() as connection:
        return connection.execute(select(uploads).where(uploads.c.status == PENDING).order_by(uploads.c.serial)).all()


def _one_waiting(database: Database, name: str) -> Any:
    """Find an upload by its number, or by its campaign's id where only one of its versions waits."""
    found = [row for row in waiting(database) if name in (str(row.serial), row.campaign)]
    if len(found) != 1:
        raise Refusal(404, f"{len(found)} waiting uploads are called {name}; give a number from `review list`")
    return found[0]


def waiting_pack(database: Database, blobs: Blobs, name: str) -> bytes:
    row = _one_waiting(database, name)
    return put_together(row.parts, blobs, row.campaign or "")


def decide(database: Database, name: str, status: str) -> None:
    serial = _one_waiting(database, name).serial
    with database.writing() as connection:
        is_meant = (uploads.c.serial == serial) & (uploads.c.status == PENDING)
        if not connection.execute(update(uploads).where(is_meant).values(is_rejected=status == REMOVED)).rowcount:
            raise Refusal(409, "this upload has just stopped waiting")
        set_status(connection, is_meant, status)


def _blobs_in_use(connection: Connection) -> set[str]:
    names = {name for parts in connection.scalars(select(uploads.c.parts).where(KEPT)) for name in blob_names(parts)}
    art = select(themes.c.plist, themes.c.png, themes.c.preview).select_from(ART).where(KEPT)
    return names | {name for row in connection.execute(art) for name in row}


def clear_unused(database: Database, blobs: Blobs) -> int:
    present = set(blobs.names())
    # This is committed first, so that a run that is cut short leaves nothing to undo without its files.
    with database.writing() as connection:
        make_final(connection)
    with database.writing() as connection:
        books = set(map(book_name, connection.scalars(select(uploads.c.sha256).where(KEPT))))
        unused = present - _blobs_in_use(connection) - books
        for name in unused:
            blobs.delete(name)
    return len(unused)


def copy_all(database: Database, blobs: Blobs, new_database: Database, new_blobs: Blobs) -> int:
    """Copy one moment of a server into an empty one, whatever each of them is kept in. Returns the blobs copied."""

    def copy_blobs(connection: Connection) -> int:
        names = _blobs_in_use(connection)
        for name in names:
            if not new_blobs.has(name):
                new_blobs.put(name, blobs.get(name))
        return len(names)

    # Most blobs are copied before the lock is taken, so that publishers wait only for the rest.
    with database.reading() as connection:
        copy_blobs(connection)
    with database.writing() as source, new_database.writing() as target:
        if any(target.execute(select(table).limit(1)).first() for table in metadata.sorted_tables):
            raise Refusal(409, "the place to copy to is not empty")
        for table in metadata.sorted_tables:
            for rows in source.execute(select(table)).mappings().partitions(_ROWS_AT_A_TIME):
                target.execute(insert(table), [dict(row) for row in rows])
        return copy_blobs(source)
