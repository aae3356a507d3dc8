"""The database: SQLite or PostgreSQL, always at the newest schema, with one writer at a time."""

import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection, Table, create_engine, event, func, select, text

_WRITER_LOCK = 0x4B534B53


class Database:
    def __init__(self, url: str) -> None:
        self._is_sqlite = url.startswith("sqlite")
        if self._is_sqlite:
            self.engine = create_engine(url, connect_args={"timeout": 60}, max_overflow=-1)
            event.listen(self.engine, "connect", _set_up_sqlite)
        else:
            self.engine = create_engine(re.sub("^postgres(ql)?:", "postgresql+psycopg:", url), pool_pre_ping=True)
        config = Config()
        config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
        with self.writing() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")

    def reading(self) -> AbstractContextManager[Connection]:
        return self.engine.connect()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """Begin a transaction that no other writer overlaps. Writes are short, and this rules out every race."""
        with self.engine.begin() as connection:
            connection.execute(
                text("BEGIN IMMEDIATE") if self._is_sqlite else select(func.pg_advisory_xact_lock(_WRITER_LOCK))
            )
            yield connection


def next_serial(connection: Connection, table: Table) -> int:
    """Counted here and not by the database, so that copying the rows copies all there is."""
    return int(connection.scalar(select(func.max(table.c.serial))) or 0) + 1


def _set_up_sqlite(connection: Any, _: object) -> None:
    connection.isolation_level = None  # We begin transactions ourselves.
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
