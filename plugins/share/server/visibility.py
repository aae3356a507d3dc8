"""What is public follows from the status of each upload, and is worked out here alone."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from .tables import PUBLIC, REMOVED, campaigns, terms, themes, uploads, uses
from .terms import terms_of


def set_status(connection: Connection, which: ColumnElement[bool], status: str) -> None:
    """Give some uploads a status, and bring their campaigns, their art and the index into line."""
    changed = connection.execute(
        select(uploads.c.serial, uploads.c.campaign).where(which, uploads.c.status != REMOVED)
    ).all()
    for serial, campaign_id in changed:
        connection.execute(update(uploads).where(uploads.c.serial == serial).values(status=status))
        if campaign_id:
            _refresh_campaign(connection, campaign_id)
        for theme_id in connection.scalars(select(uses.c.theme).where(uses.c.upload == serial)).all():
            _refresh_theme(connection, theme_id)


def remove_campaign(connection: Connection, campaign_id: str) -> None:
    connection.execute(update(campaigns).where(campaigns.c.id == campaign_id).values(is_gone=True))
    set_status(connection, uploads.c.campaign == campaign_id, REMOVED)


def _refresh_campaign(connection: Connection, campaign_id: str) -> None:
    public = select(uploads).where(uploads.c.campaign == campaign_id, uploads.c.status == PUBLIC)
    latest = connection.execute(public.order_by(uploads.c.version.desc()).limit(1)).first()
    change = update(campaigns).where(campaigns.c.id == campaign_id).values(shown=latest.version if latest else None)
    serial = connection.execute(change.returning(campaigns.c.serial)).scalar_one()
    _index(connection, campaigns.name, serial, latest.about if latest else None)


def _refresh_theme(connection: Connection, theme_id: str) -> None:
    public = select(uses.c.about).join(uploads).where(uses.c.theme == theme_id, uploads.c.status == PUBLIC)
    about = connection.scalar(public.order_by(uses.c.upload).limit(1))
    change = update(themes).where(themes.c.id == theme_id).values(about=about)
    _index(connection, themes.name, connection.execute(change.returning(themes.c.serial)).scalar_one(), about)


def _index(connection: Connection, kind: str, serial: int, about: Mapping[str, Any] | None) -> None:
    # With the kind in the clause as it is, SQLite would walk the whole of that kind.
    connection.execute(delete(terms).where(terms.c.serial == serial, terms.c.kind.concat("") == kind))
    if about and (found := terms_of(about)):
        connection.execute(insert(terms), [{"kind": kind, "term": term, "serial": serial} for term in found])
