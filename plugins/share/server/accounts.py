"""Who may publish, and how often."""

import re
import secrets
import time

from sqlalchemy import delete, func, insert, select

from ..protocol import sha256
from .settings import Refusal
from .store.database import Database
from .store.tables import accounts, attempts, tokens

_NAME = re.compile(r"\w[\w .@-]{0,59}")


def create_token(database: Database, name: str, must_be_new: bool = False) -> str:
    """Make the account if need be. The token is random enough for a plain hash to protect it."""
    if not _NAME.fullmatch(name):
        raise Refusal(422, "a name is up to 60 letters, digits, spaces, dots and dashes")
    token = f"ks_{secrets.token_urlsafe(32)}"
    with database.writing() as connection:
        if connection.scalar(select(accounts.c.name).where(accounts.c.name == name)) is None:
            connection.execute(insert(accounts).values(name=name))
        elif must_be_new:
            raise Refusal(409, "this name is taken")
        connection.execute(insert(tokens).values(hash=sha256(token.encode()), account=name, created=time.time()))
    return token


def revoke_tokens(database: Database, name_or_token: str) -> int:
    is_meant = (tokens.c.account == name_or_token) | (tokens.c.hash == sha256(name_or_token.encode()))
    with database.writing() as connection:
        return connection.execute(delete(tokens).where(is_meant)).rowcount


def token_counts(database: Database) -> dict[str, int]:
    query = select(accounts.c.name, func.count(tokens.c.hash)).outerjoin(tokens).group_by(accounts.c.name)
    with database.reading() as connection:
        return {row[0]: row[1] for row in connection.execute(query.order_by(accounts.c.name))}


def account_of(database: Database, token: str) -> str:
    with database.reading() as connection:
        name = connection.scalar(select(tokens.c.account).where(tokens.c.hash == sha256(token.encode())))
    if name is None:
        raise Refusal(401, "this token is missing, wrong or revoked")
    return str(name)


def count_attempt(database: Database, who: str, rate: int) -> None:
    with database.writing() as connection:
        connection.execute(delete(attempts).where(attempts.c.time < time.time() - 60))
        if (connection.scalar(select(func.count()).where(attempts.c.who == who)) or 0) >= rate:
            raise Refusal(429, f"that is more than {rate} in a minute; wait a little, and try again")
        connection.execute(insert(attempts).values(who=who, time=time.time()))
