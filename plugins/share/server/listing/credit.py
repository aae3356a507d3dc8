"""Whose words stand under a theme: the latest of whoever first made its pictures public."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import ColumnElement, Connection, or_, select

from ..store.tables import PUBLIC, themes, uploads, uses

ART = themes.join(uses).join(uploads)
CREDIT_KEYS = ("author", "license")


def same_art(connection: Connection, theme_id: str) -> ColumnElement[bool]:
    """Pick out the themes that show the same pictures as this one, under any name and in any layout."""
    row = connection.execute(select(themes).where(themes.c.id == theme_id)).one()
    return or_(themes.c.png == row.png, themes.c.pixels.in_([row.pixels]), themes.c.frames.in_([row.frames]))


def about_theme(connection: Connection, theme_id: str) -> dict[str, Any] | None:
    """Return what is said of a theme, or None where nothing public carries it."""
    is_this = themes.c.id == theme_id
    public = select(uses.c.upload).join(uploads).where(uses.c.theme == theme_id, uploads.c.status == PUBLIC)
    if connection.scalar(public.limit(1)) is None:
        return None
    first_words = _first_publishers_words(connection, same_art(connection, theme_id))
    return with_credit_of(first_words, _first_publishers_words(connection, is_this))


def with_credit_of(source: Mapping[str, Any], about: Mapping[str, Any]) -> dict[str, Any]:
    """Replace the credit in every language, or a copier could keep their own in all but one."""
    texts = {key: each for key, each in about.get("translations", {}).items() if key not in CREDIT_KEYS}
    texts |= {key: each for key, each in source.get("translations", {}).items() if key in CREDIT_KEYS}
    words = {key: value for key, value in about.items() if key != "translations"}
    return words | {key: source[key] for key in CREDIT_KEYS} | ({"translations": texts} if texts else {})


def _first_publishers_words(connection: Connection, which: ColumnElement[bool]) -> dict[str, Any]:
    """A withdrawal does not hand the credit to a copier, so uploads count once they have been public."""
    query = select(uploads.c.owner, uploads.c.campaign, uploads.c.status, uses.c.about).select_from(ART)
    query = query.where(which, uploads.c.was_public).order_by(uploads.c.serial)
    owner = connection.scalar(query.limit(1))
    rows = connection.execute(query.where(uploads.c.owner == owner)).all()
    latest: dict[str | None, dict[str, Any]] = {}
    for row in [row for row in rows if row.status == PUBLIC] or rows:
        latest.pop(row.campaign, None)
        latest[row.campaign] = row.about
    # A campaign that names nobody does not wipe out the credit that another one gives.
    credited = [about for about in latest.values() if any(about[key] for key in CREDIT_KEYS)]
    return (credited or list(latest.values()))[-1]
