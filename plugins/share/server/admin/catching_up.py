"""Filling in what release 0.1 did not record. A migration cannot, since it has no blobs."""

from contextlib import suppress
from typing import Any

from sqlalchemy import select, update

from kidsudoku import Atlas, Problem, load_campaign

from ...protocol import theme_id
from ..listing.visibility import refresh
from ..store.blobs import Blobs
from ..store.database import Database
from ..store.parts import put_together
from ..store.tables import REMOVED, themes, uploads, uses
from ..uploads.examining import about_campaign, with_sample_art
from ..uploads.frames import frames_digest, our_credit
from ..uploads.pixels import pixels_digest

# One damaged blob must not keep the server from starting.
_DAMAGE = (OSError, Problem, SyntaxError, ValueError)


def catch_up(database: Database, blobs: Blobs) -> None:
    """Each row is done in a transaction of its own, so that an interrupted run is carried on by the next."""
    with database.reading() as connection:
        old_themes = connection.execute(select(themes).where(themes.c.frames.is_(None))).all()
        old_uploads = connection.execute(select(uploads).where(~uploads.c.is_described, uploads.c.status != REMOVED))
        rows = old_uploads.all()
    for theme in old_themes:
        with suppress(*_DAMAGE):
            _look_at_theme(database, blobs, theme)
    for row in rows:
        values = {}
        with suppress(*_DAMAGE):
            values = {"about": _about(blobs, row), "is_described": True}
        with database.writing() as connection:
            if values:
                connection.execute(update(uploads).where(uploads.c.serial == row.serial).values(**values))
            refresh(connection, row.serial)


def _look_at_theme(database: Database, blobs: Blobs, theme: Any) -> None:
    atlas = Atlas(blobs.get(theme.plist), blobs.get(theme.png))
    credit = our_credit(atlas)
    values = {"pixels": pixels_digest(atlas.png), "frames": frames_digest(atlas), "is_ours": credit is not None}
    with database.writing() as connection:
        if credit is not None:
            values["is_banned"] = False
            for use in connection.execute(select(uses).where(uses.c.theme == theme.id)).all():
                this_use = update(uses).where(uses.c.theme == theme.id, uses.c.upload == use.upload)
                connection.execute(this_use.values(about=use.about | credit))
        connection.execute(update(themes).where(themes.c.id == theme.id).values(**values))


def _about(blobs: Blobs, row: Any) -> Any:
    if not row.campaign:
        return row.about
    campaign, _ = load_campaign(put_together(row.parts, blobs, row.campaign))
    ids = {theme.name: theme_id(theme.atlas) for theme in campaign.themes if theme.atlas}
    return with_sample_art(about_campaign(campaign), ids)
