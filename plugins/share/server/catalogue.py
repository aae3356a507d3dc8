"""Finding what is public. Every route reads through here, so nothing else can be served."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Select, Table, exists, func, select

from .settings import Refusal
from .tables import PUBLIC, campaigns, terms, themes, uploads, uses

_ENOUGH_TO_COMPARE = 100
_MOST_LISTED = 100
_SHOWN = (uploads.c.campaign == campaigns.c.id) & (uploads.c.version == campaigns.c.shown)


def find_campaigns(connection: Connection, wanted: Sequence[str], after: int | None, limit: int) -> dict[str, Any]:
    query = select(campaigns.c.serial, campaigns.c.id, uploads.c.version, uploads.c.about).join(uploads, _SHOWN)
    rows, following = _page(connection, campaigns, query, wanted, after, limit)
    return {"items": [{"id": row.id, "version": row.version, **row.about} for row in rows], "next": following}


def find_themes(connection: Connection, wanted: Sequence[str], after: int | None, limit: int) -> dict[str, Any]:
    rows, following = _page(connection, themes, select(themes).where(themes.c.about.is_not(None)), wanted, after, limit)
    return {"items": [{"id": row.id, **row.about} for row in rows], "next": following}


def public_version(connection: Connection, campaign_id: str, version: int | None) -> Any:
    query = select(uploads).where(uploads.c.campaign == campaign_id, uploads.c.status == PUBLIC)
    query = query.where(uploads.c.version == version) if version else query
    return _found(connection.execute(query.order_by(uploads.c.version.desc()).limit(1)).first(), "campaign")


def public_theme(connection: Connection, theme_id: str) -> Any:
    query = select(themes).where(themes.c.id == theme_id, themes.c.about.is_not(None))
    return _found(connection.execute(query).first(), "theme")


def describe_campaign(connection: Connection, campaign_id: str, version: int | None) -> dict[str, Any]:
    row = public_version(connection, campaign_id, version)
    numbers = select(uploads.c.version).where(uploads.c.campaign == campaign_id, uploads.c.status == PUBLIC)
    art = select(themes.c.id, themes.c.about).join(uses).where(uses.c.upload == row.serial).order_by(themes.c.serial)
    return {
        "id": campaign_id,
        "version": row.version,
        **row.about,
        "sha256": row.sha256,
        "versions": sorted(connection.scalars(numbers)),
        "themes": [{"id": each.id, **each.about} for each in connection.execute(art) if each.about],
    }


def describe_theme(connection: Connection, theme_id: str) -> dict[str, Any]:
    row = public_theme(connection, theme_id)
    users = select(campaigns.c.id, uploads.c.about).join(uploads, _SHOWN).join(uses).where(uses.c.theme == theme_id)
    listed = connection.execute(users.order_by(campaigns.c.serial).limit(_MOST_LISTED))
    return {
        "id": theme_id,
        **row.about,
        "campaigns": [{"id": each.id, "title": each.about["title"]} for each in listed],
    }


def _found(row: Any, what: str) -> Any:
    if row is None:
        raise Refusal(404, f"there is no such {what}")
    return row


def _page(
    connection: Connection, table: Table, query: Select[Any], wanted: Sequence[str], after: int | None, limit: int
) -> tuple[Sequence[Any], str | None]:
    """Walk the rarest term's entries from the newest on, so that a page costs the same however many there are."""

    def frequency(term: str) -> int:
        some = select(terms.c.serial).where(terms.c.kind == table.name, terms.c.term == term).limit(_ENOUGH_TO_COMPARE)
        return connection.scalar(select(func.count()).select_from(some.subquery())) or 0

    order = table.c.serial
    for index, term in enumerate(sorted(wanted, key=frequency) if len(wanted) > 1 else wanted):
        entry = terms.alias()
        is_entry = (entry.c.kind == table.name) & (entry.c.term == term) & (entry.c.serial == table.c.serial)
        query, order = (
            (query.where(exists().where(is_entry)), order) if index else (query.join(entry, is_entry), entry.c.serial)
        )
    query = query.where(order < after) if after else query
    rows = connection.execute(query.order_by(order.desc()).limit(limit + 1)).all()
    return rows[:limit], str(rows[limit - 1].serial) if len(rows) > limit else None
