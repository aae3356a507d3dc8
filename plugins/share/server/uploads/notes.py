"""What a publisher would not expect of an upload, and is told with the answer."""

from collections.abc import Sequence

from sqlalchemy import Connection, select

from kidsudoku.wording import join_words, quoted

from ...protocol import theme_id
from ..listing.credit import ART, CREDIT_KEYS, same_art
from ..store.tables import REMOVED, themes, uploads
from .examining import Art


def notes_on(connection: Connection, owner: str, campaign_id: str | None, all_art: Sequence[Art]) -> list[str]:
    notes = [note for art in all_art if (note := _on_credit(connection, owner, art))]
    is_replaced = themes.c.frames.not_in([art.frames for art in all_art]) & ~themes.c.is_ours
    replaced = select(uploads.c.version, uploads.c.about, themes.c.id).select_from(ART).order_by(uploads.c.serial)
    replaced = replaced.where(uploads.c.owner == owner, uploads.c.campaign == campaign_id, uploads.c.status != REMOVED)
    rows = connection.execute(replaced.where(is_replaced)).all()
    if campaign_id is None:
        same_name = dict.fromkeys(row.id for row in rows if row.about["title"] == all_art[0].name)
        return notes + [
            f"your earlier pictures of this name stay on the server; `ks-build withdraw --id {each}` removes them"
            for each in same_name
        ]
    return notes + [
        f"version {version} stays on the server, with pictures that this one does not have; "
        f"`ks-build withdraw --version {version}` removes it"
        for version in dict.fromkeys(row.version for row in rows)
    ]


def _on_credit(connection: Connection, owner: str, art: Art) -> str | None:
    identity = theme_id(art.atlas)
    stored = connection.execute(select(themes.c.about).where(themes.c.id == identity)).first()
    if not stored or not stored.about or all(stored.about[key] == art.about[key] for key in CREDIT_KEYS):
        return None
    first = select(uploads.c.owner).select_from(ART).where(same_art(connection, identity), uploads.c.was_public)
    if connection.scalar(first.order_by(uploads.c.serial).limit(1)) == owner:
        return None
    credit = join_words(quoted(stored.about[key]) for key in CREDIT_KEYS if stored.about[key]) or "none"
    return f"someone else published the pictures of {quoted(art.name)} first, so their page keeps its credit: {credit}"
