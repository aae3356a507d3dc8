"""What a publisher takes back: a campaign, one version of it, or a theme."""

from sqlalchemy import Connection, select, update

from kidsudoku.wording import join_words, plural

from ..settings import Refusal
from ..store.database import Database
from ..store.tables import KEPT, REMOVED, campaigns, uploads, uses
from .credit import ART
from .visibility import set_status


def check_owner(connection: Connection, campaign_id: str, name: str) -> None:
    owner = connection.scalar(select(campaigns.c.owner).where(campaigns.c.id == campaign_id, ~campaigns.c.is_gone))
    if owner is None:
        raise Refusal(404, "there is no such campaign")
    if owner != name:
        raise Refusal(403, "this campaign is someone else's")


def withdraw_campaign(database: Database, campaign_id: str, name: str) -> None:
    with database.writing() as connection:
        check_owner(connection, campaign_id, name)
        connection.execute(update(campaigns).where(campaigns.c.id == campaign_id).values(is_gone=True))
        set_status(connection, uploads.c.campaign == campaign_id, REMOVED)


def withdraw_version(database: Database, campaign_id: str, version: int, name: str) -> None:
    with database.writing() as connection:
        check_owner(connection, campaign_id, name)
        is_meant = (uploads.c.campaign == campaign_id) & (uploads.c.version == version)
        if connection.scalar(select(uploads.c.serial).where(is_meant, KEPT)) is None:
            raise Refusal(404, f"this campaign has no version {version}")
        set_status(connection, is_meant, REMOVED)


def withdraw_theme(database: Database, id_or_name: str, name: str) -> list[str]:
    """Remove what this publisher sent of a theme alone. Returns a sentence for each place where it is still seen."""
    with database.writing() as connection:
        alone = select(uses).join(uploads).where(uploads.c.owner == name, uploads.c.campaign.is_(None), KEPT)
        meant = [use for use in connection.execute(alone) if id_or_name in (use.theme, use.about["name"].lower())]
        set_status(connection, uploads.c.serial.in_([use.upload for use in meant]), REMOVED)
        is_carrier = uses.c.theme.in_([id_or_name, *(use.theme for use in meant)]) & (uploads.c.status != REMOVED)
        carriers = connection.execute(select(uploads).select_from(ART).where(is_carrier).order_by(uploads.c.serial))
        rows = carriers.all()
    mine = [f'version {row.version} of "{row.about["title"]}"' for row in rows if row.owner == name]
    notes = [f"these pictures are still in your {join_words(mine)}, until you withdraw that too"] if mine else []
    if not meant:
        raise Refusal(409, notes[0]) if mine else Refusal(404, "you have published no such theme by itself")
    if others := {row.owner for row in rows} - {name}:
        who = plural(len(others), "other publisher")
        notes.append(f"these pictures stay in the work of {who}; whoever runs the server can take them down")
    return notes
