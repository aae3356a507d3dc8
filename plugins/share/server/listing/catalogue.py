"""Finding what is public. Every route reads through here, so nothing else can be served."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Select, Table, exists, func, select

from ..settings import Refusal
from ..store.tables import FACETS, PUBLIC, campaigns, terms, themes, uploads, uses
from .credit import same_art

_ENOUGH_TO_COMPARE = 100
_MOST_LISTED = 100
_SHOWN = (uploads.c.campaign == campaigns.c.id) & (uploads.c.version == campaigns.c.shown)


def find_campaigns(connection: Connection, wanted: Sequence[str], after: int | None, limit: int) -> dict[str, Any]:
    query = select(campaigns.c.serial, campaigns.c.id, uploads.c.version, uploads.c.about).join(uploads, _SHOWN)
    rows, cursors = _page(connection, campaigns, query, wanted, after, limit)
    return {"items": [{"id": row.id, "version": row.version, **row.about} for row in rows], **cursors}


def find_themes(connection: Connection, wanted: Sequence[str], after: int | None, limit: int) -> dict[str, Any]:
    rows, cursors = _page(connection, themes, select(themes).where(themes.c.is_listed), wanted, after, limit)
    return {"items": [{"id": row.id, **row.about} for row in rows], **cursors}


def facets(connection: Connection) -> dict[str, list[str]]:
    """Return the sizes, levels, rules and languages that exist, stepping through the index from each to the next."""
    found: dict[str, list[str]] = {"size": [], "level": [], "rule": [], "language": []}
    following, term = select(func.min(terms.c.term)).where(terms.c.kind == FACETS), ""
    while term := connection.scalar(following.where(terms.c.term > term)) or "":
        key, _, value = term.partition(":")
        found[key].append(value)
    return found


def public_version(connection: Connection, campaign_id: str, version: int | None) -> Any:
    query = select(uploads).where(uploads.c.campaign == campaign_id, uploads.c.status == PUBLIC)
    query = query.where(uploads.c.version == version) if version else query
    what = "version of a campaign" if version else "campaign"
    return _found(connection.execute(query.order_by(uploads.c.version.desc()).limit(1)).first(), what)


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
    carriers = select(uses.c.upload).join(themes).where(same_art(connection, theme_id))
    users = select(campaigns.c.id, uploads.c.about).join(uploads, _SHOWN).where(uploads.c.serial.in_(carriers))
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
) -> tuple[Sequence[Any], dict[str, str | None]]:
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
    previous = None
    if after:
        newer = connection.execute(query.where(order >= after).order_by(order).limit(limit + 1)).all()
        previous = str(newer[limit].serial) if len(newer) > limit else ""
        query = query.where(order < after)
    rows = connection.execute(query.order_by(order.desc()).limit(limit + 1)).all()
    return rows[:limit], {"next": str(rows[limit - 1].serial) if len(rows) > limit else None, "previous": previous}
