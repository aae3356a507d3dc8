"""What is public follows from the status of each upload, and is worked out here alone."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from ..store.tables import FACETS, PUBLIC, REMOVED, campaigns, terms, themes, uploads, uses
from .credit import about_theme, same_art
from .terms import facets_of, terms_of


def set_status(connection: Connection, which: ColumnElement[bool], status: str) -> None:
    """Give some uploads a status. One that a takedown holds can only be removed, and no undo then brings it back."""
    is_open = uploads.c.status != REMOVED
    if status == REMOVED:
        is_open |= uploads.c.held_status.is_not(None)
    for serial in connection.scalars(select(uploads.c.serial).where(which, is_open)).all():
        move(connection, serial, status)


def move(connection: Connection, serial: int, status: str, held_status: str | None = None) -> None:
    change = update(uploads).where(uploads.c.serial == serial).values(status=status, held_status=held_status)
    connection.execute(change.values(was_public=True) if status == PUBLIC else change)
    refresh(connection, serial)


def refresh(connection: Connection, serial: int) -> None:
    """Bring an upload's campaign, its art and the index into line."""
    art = select(uses.c.theme).where(uses.c.upload == serial)
    if campaign_id := connection.scalar(select(uploads.c.campaign).where(uploads.c.serial == serial)):
        _refresh_campaign(connection, campaign_id)
        art = select(uses.c.theme).join(uploads).where(uploads.c.campaign == campaign_id).distinct()
    affected: set[str] = set()
    for theme_id in connection.scalars(art).all():
        affected.update(connection.scalars(select(themes.c.id).where(same_art(connection, theme_id))))
    for theme_id in connection.scalars(
        select(themes.c.id).where(themes.c.id.in_(affected)).order_by(themes.c.serial)
    ).all():
        _refresh_theme(connection, theme_id)


def _refresh_campaign(connection: Connection, campaign_id: str) -> None:
    public = select(uploads).where(uploads.c.campaign == campaign_id, uploads.c.status == PUBLIC)
    latest = connection.execute(public.order_by(uploads.c.version.desc()).limit(1)).first()
    change = update(campaigns).where(campaigns.c.id == campaign_id).values(shown=latest.version if latest else None)
    serial = connection.execute(change.returning(campaigns.c.serial)).scalar_one()
    _index(connection, campaigns.name, serial, terms_of(latest.about) if latest else ())
    _index(connection, FACETS, serial, facets_of(latest.about) if latest else ())


def _refresh_theme(connection: Connection, theme_id: str) -> None:
    about = about_theme(connection, theme_id)
    is_current = uploads.c.campaign.is_(None) | (uploads.c.version == campaigns.c.shown)
    current = select(uses.c.upload).select_from(uses.join(uploads).outerjoin(campaigns))
    current = current.where(uses.c.theme == theme_id, uploads.c.status == PUBLIC, is_current)
    is_current_art = connection.scalar(current.limit(1)) is not None
    is_listed = about is not None and is_current_art and not _has_listed_twin(connection, theme_id, about["name"])
    change = update(themes).where(themes.c.id == theme_id).values(about=about, is_listed=is_listed)
    serial = connection.execute(change.returning(themes.c.serial)).scalar_one()
    _index(connection, themes.name, serial, terms_of(about) if about and is_listed else ())


def _has_listed_twin(connection: Connection, theme_id: str, name: str) -> bool:
    """One theme in two layouts, as two releases make it, is listed once."""
    serial = connection.scalar(select(themes.c.serial).where(themes.c.id == theme_id))
    twins = select(themes.c.about).where(same_art(connection, theme_id), themes.c.is_listed, themes.c.serial < serial)
    return any(about["name"] == name for about in connection.scalars(twins).all())


def _index(connection: Connection, kind: str, serial: int, found: Collection[str]) -> None:
    # With the kind in the clause as it is, SQLite would walk the whole of that kind.
    connection.execute(delete(terms).where(terms.c.serial == serial, terms.c.kind.concat("") == kind))
    if found:
        connection.execute(insert(terms), [{"kind": kind, "term": term, "serial": serial} for term in found])
