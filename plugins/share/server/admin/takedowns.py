"""Taking a campaign or a theme down, and putting it back while its files are still there."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from ..listing.credit import ART, same_art
from ..listing.visibility import move
from ..settings import Refusal
from ..store.database import Database, next_serial
from ..store.tables import PENDING, REMOVED, bans, campaigns, takedowns, themes, uploads, uses


@dataclass(frozen=True, slots=True)
class Plan:
    target: str
    keep_art: bool
    themes: tuple[str, ...]
    """The ids of those that are banned."""
    theme_names: tuple[str, ...]
    own: tuple[Any, ...]
    """The versions of the campaign that was named."""
    others: tuple[Any, ...]
    """The other uploads that go, since their packs hold the banned art."""


def upload_name(row: Any) -> str:
    what = f'"{row.about["title"]}"'
    what = f"{what} version {row.version} ({row.campaign})" if row.campaign else f"the theme {what}"
    return f"{what} from {row.owner}" + (", waiting for review" if row.status == PENDING else "")


def plan(connection: Connection, target: str, keep_art: bool) -> Plan:
    owner = connection.scalar(select(campaigns.c.owner).where(campaigns.c.id == target))
    if owner is None:
        named = [_theme_to_ban(connection, target, keep_art)]
    else:
        carried = select(themes.c.id).select_from(ART).where(uploads.c.campaign == target, ~themes.c.is_ours)
        ids = [] if keep_art else connection.scalars(carried.distinct()).all()
        named = [each for each in ids if _first_publisher(connection, each) == owner]
    banned: set[str] = set()
    for each in named:
        banned.update(connection.scalars(select(themes.c.id).where(same_art(connection, each), ~themes.c.is_ours)))
    names = {about["name"] for about in connection.scalars(select(uses.c.about).where(uses.c.theme.in_(named)))}
    is_hit = (uploads.c.campaign == target) | _carries(themes.c.id.in_(banned))
    rows = connection.execute(select(uploads).where(is_hit, uploads.c.status != REMOVED).order_by(uploads.c.serial))
    hit = rows.all()
    own = tuple(row for row in hit if row.campaign == target)
    others = tuple(row for row in hit if row.campaign != target)
    return Plan(target, keep_art, tuple(sorted(banned)), tuple(sorted(names)), own, others)


def _theme_to_ban(connection: Connection, theme_id: str, keep_art: bool) -> str:
    is_ours = connection.scalar(select(themes.c.is_ours).where(themes.c.id == theme_id))
    if is_ours is None:
        raise Refusal(404, "there is no such campaign or theme")
    if is_ours:
        raise Refusal(409, "these pictures come with Kid Sudoku, in every new project; take down a campaign instead")
    if keep_art:
        raise Refusal(409, "a theme is nothing but art, so --keep-art would leave nothing to take down")
    return theme_id


def _first_publisher(connection: Connection, theme_id: str) -> Any:
    query = select(uploads.c.owner).select_from(ART).where(same_art(connection, theme_id))
    return connection.scalar(query.order_by(uploads.c.serial).limit(1))


def _carries(art: ColumnElement[bool]) -> ColumnElement[bool]:
    return uploads.c.serial.in_(select(uses.c.upload).join_from(uses, themes).where(art))


def _undoable(connection: Connection, column: str) -> set[str]:
    return {name for names in connection.scalars(select(takedowns.c[column])) for name in names}


def take_down(database: Database, agreed: Plan, was_asked: bool) -> Plan:
    """Return what went. An operator who was asked has agreed to no more than they were shown."""
    with database.writing() as connection:
        now = plan(connection, agreed.target, agreed.keep_art)
        if was_asked and {row.serial for row in now.others} - {row.serial for row in agreed.others}:
            raise Refusal(409, "more was published with this art meanwhile, so nothing was done; run this again")
        packs = set(connection.scalars(select(uploads.c.fingerprint).where(uploads.c.campaign == now.target)))
        old_packs = set(connection.scalars(select(bans.c.fingerprint).where(bans.c.fingerprint.in_(packs))))
        old_art = set(connection.scalars(select(themes.c.id).where(themes.c.id.in_(now.themes), themes.c.is_banned)))
        closing = update(campaigns).where(campaigns.c.id == now.target, ~campaigns.c.is_gone).values(is_gone=True)
        # A ban that is final already must outlast an undo of this takedown.
        record = {
            "closed_campaign": connection.execute(closing).rowcount > 0,
            "themes": sorted(set(now.themes) - (old_art - _undoable(connection, "themes"))),
            "fingerprints": sorted(packs - (old_packs - _undoable(connection, "fingerprints"))),
        }
        serial = next_serial(connection, takedowns)
        connection.execute(insert(takedowns).values(serial=serial, target=now.target, **record))
        for fingerprint in packs - old_packs:
            connection.execute(insert(bans).values(fingerprint=fingerprint))
        connection.execute(update(themes).where(themes.c.id.in_(now.themes)).values(is_banned=True))
        for row in (*now.own, *now.others):
            move(connection, row.serial, REMOVED, held_status=row.status)
    return now


def undo(connection: Connection, target: str) -> list[Any]:
    """Lift the takedowns of a campaign or a theme. Returns the uploads that no other takedown holds."""
    records = connection.execute(select(takedowns).where(takedowns.c.target == target)).all()
    if not records:
        raise Refusal(404, "this has no takedown to undo: there was none, or `gc` has made it final")
    connection.execute(delete(takedowns).where(takedowns.c.target == target))
    art = {each for record in records for each in record.themes} - _undoable(connection, "themes")
    packs = {each for record in records for each in record.fingerprints} - _undoable(connection, "fingerprints")
    connection.execute(update(themes).where(themes.c.id.in_(art)).values(is_banned=False))
    connection.execute(delete(bans).where(bans.c.fingerprint.in_(packs)))
    if any(record.closed_campaign for record in records):
        connection.execute(update(campaigns).where(campaigns.c.id == target).values(is_gone=False))
    held = select(uploads.c.serial, uploads.c.held_status).outerjoin(campaigns)
    held = held.where(uploads.c.held_status.is_not(None), campaigns.c.is_gone.is_not(True))
    free = {row.serial: row.held_status for row in connection.execute(held.where(~_carries(themes.c.is_banned)))}
    for serial, status in sorted(free.items()):
        move(connection, serial, status)
    return list(connection.execute(select(uploads).where(uploads.c.serial.in_(free)).order_by(uploads.c.serial)))


def make_final(connection: Connection) -> None:
    connection.execute(delete(takedowns))
    connection.execute(update(uploads).where(uploads.c.held_status.is_not(None)).values(held_status=None))
