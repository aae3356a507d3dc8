"""Taking an upload in: blobs first, and then one transaction, so that a publish is all or nothing."""

import time
from dataclasses import dataclass, replace
from typing import Any
from uuid import uuid4

from sqlalchemy import ColumnElement, Connection, func, insert, select, update

from kidsudoku.formats import with_resource, with_uuid
from kidsudoku.wording import quoted

from ...protocol import MAX_UPLOAD_BYTES, sha256, theme_id
from ..listing.visibility import set_status
from ..listing.withdrawing import check_owner
from ..settings import Refusal, Settings
from ..store.blobs import Blobs
from ..store.database import Database, next_serial
from ..store.parts import take_apart
from ..store.tables import PENDING, PUBLIC, REMOVED, bans, campaigns, themes, uploads, uses
from .examining import Art, Examined, with_sample_art
from .notes import notes_on
from .pixels import stored_pngs


@dataclass(frozen=True, slots=True)
class Upload:
    owner: str
    pack: bytes
    examined: Examined
    campaign: str | None = None
    """The campaign that it is a new version of."""
    only_themes: bool = False


def publish(database: Database, blobs: Blobs, settings: Settings, upload: Upload) -> dict[str, Any]:
    """Return the id, the version and the status: those of the first time, for an upload that is sent again."""
    upload = replace(upload, pack=with_uuid(upload.pack, ""))
    with database.reading() as connection:
        upload = _with_stored_art(connection, blobs, upload)
        if answer := _admit(connection, settings, upload, sha256(upload.pack)):
            return answer
    _store(blobs, upload)

    with database.writing() as connection:
        # Meanwhile, someone may have published the same art, or cleared the blobs that nothing used yet.
        upload = _with_stored_art(connection, blobs, upload)
        pack, fingerprint = upload.pack, sha256(upload.pack)
        if answer := _admit(connection, settings, upload, fingerprint):
            return answer
        parts = _store(blobs, upload)
        campaign_id = upload.campaign
        if campaign_id is None and not upload.only_themes:
            campaign_id = str(uuid4())
            row = {"serial": next_serial(connection, campaigns), "id": campaign_id, "owner": upload.owner}
            connection.execute(insert(campaigns).values(**row, is_gone=False))
        newest = campaign_id and connection.scalar(
            select(func.max(uploads.c.version)).where(uploads.c.campaign == campaign_id)
        )
        theme_ids = {art.name: theme_id(art.atlas) for art in upload.examined.art}
        serial, version = next_serial(connection, uploads), int(newest or 0) + 1
        connection.execute(
            insert(uploads).values(
                serial=serial,
                campaign=campaign_id,
                version=version,
                owner=upload.owner,
                status=PENDING,
                created=time.time(),
                fingerprint=fingerprint,
                sha256=sha256(with_uuid(pack, campaign_id or "")),
                size=len(pack),
                parts=parts,
                about=with_sample_art(upload.examined.about, theme_ids),
                is_described=True,
            )
        )
        for each in {theme_id(each.atlas): each for each in upload.examined.art}.values():
            _add_use(connection, each, serial)
        if not settings.review:
            set_status(connection, uploads.c.serial == serial, PUBLIC)
        return _answer(connection, upload, campaign_id, version, PENDING if settings.review else PUBLIC)


def _with_stored_art(connection: Connection, blobs: Blobs, upload: Upload) -> Upload:
    """Where a picture is here already, only compressed in another way, put that file in its place."""
    pack, all_art = upload.pack, []
    for art in upload.examined.art:
        stored = stored_pngs(connection, art.pixels)
        if stored and sha256(art.atlas.png) not in stored and blobs.has(stored[0]):
            png = blobs.get(stored[0])
            pack = with_resource(pack, f"{art.name}.png", png)
            art = replace(art, atlas=replace(art.atlas, png=png))
        preview = connection.scalar(select(themes.c.preview).where(themes.c.id == theme_id(art.atlas)))
        all_art.append(replace(art, preview=blobs.get(preview)) if stored and preview and blobs.has(preview) else art)
    if len(pack) > MAX_UPLOAD_BYTES:
        return upload
    return replace(upload, pack=pack, examined=replace(upload.examined, art=tuple(all_art)))


def _store(blobs: Blobs, upload: Upload) -> dict[str, Any]:
    """Store the blobs that are not there yet, and return how to put the pack together from them."""
    art = upload.examined.art
    parts, contents = take_apart(upload.pack, (file for each in art for file in (each.atlas.png, each.atlas.plist)))
    contents |= {sha256(each.preview): each.preview for each in art}
    for name, content in contents.items():
        if not blobs.has(name):
            blobs.put(name, content)
        if not blobs.has(name):
            raise Refusal(503, "the server could not store this; try again")
    return parts


def _answer(
    connection: Connection, upload: Upload, campaign_id: str | None, version: int, status: str
) -> dict[str, Any]:
    art = upload.examined.art
    answer = {"id": campaign_id, "version": version} if campaign_id else {"id": theme_id(art[0].atlas)}
    return {**answer, "status": status, "notes": notes_on(connection, upload.owner, campaign_id, art)}


def _first_try(connection: Connection, upload: Upload, fingerprint: str) -> Any:
    """Find the upload that this one repeats. Once another has followed it, sending it again is a change of mind."""
    mine = select(uploads).where(uploads.c.owner == upload.owner, uploads.c.status != REMOVED)
    mine = mine.order_by(uploads.c.serial.desc()).limit(1)
    line: ColumnElement[bool]
    if upload.only_themes:
        line = uploads.c.serial.in_(select(uses.c.upload).where(uses.c.theme == theme_id(upload.examined.art[0].atlas)))
    elif upload.campaign:
        line = uploads.c.campaign == upload.campaign
    else:
        is_equal = (uploads.c.fingerprint == fingerprint) & (uploads.c.version == 1) & uploads.c.campaign.is_not(None)
        first = connection.execute(mine.where(is_equal)).first()
        if first is None:
            return None
        line = uploads.c.campaign == first.campaign
    latest = connection.execute(mine.where(line)).first()
    if latest and latest.fingerprint == fingerprint and (latest.campaign is None) == upload.only_themes:
        return latest
    return None


def _is_banned(connection: Connection, upload: Upload, fingerprint: str) -> bool:
    """Anyone's new project may give the same pack, so one with only our art is banned for its sender alone."""
    ban = select(bans).where(bans.c.fingerprint == fingerprint)
    if upload.examined.art and all(art.is_ours for art in upload.examined.art):
        was_sent = (uploads.c.owner == upload.owner) & (uploads.c.fingerprint == fingerprint)
        ban = ban.where(select(uploads).join(campaigns).where(was_sent, campaigns.c.is_gone).exists())
    return connection.scalar(ban) is not None


def _admit(connection: Connection, settings: Settings, upload: Upload, fingerprint: str) -> dict[str, Any] | None:
    """Raise a Refusal, or return the earlier answer to a retry, or None for an upload that is to be kept."""
    if upload.campaign:
        check_owner(connection, upload.campaign, upload.owner)
    if earlier := _first_try(connection, upload, fingerprint):
        return _answer(connection, upload, earlier.campaign, earlier.version, earlier.status)

    if _is_banned(connection, upload, fingerprint):
        raise Refusal(422, "this was taken down from this server")
    rejected = select(uploads.c.serial).where(uploads.c.owner == upload.owner, uploads.c.is_rejected)
    if connection.scalar(rejected.where(uploads.c.fingerprint == fingerprint).limit(1)):
        raise Refusal(422, "whoever runs this server has looked at this and turned it down; change it, or ask them why")
    for art in upload.examined.art:
        is_the_same = (themes.c.png == sha256(art.atlas.png)) | (themes.c.pixels == art.pixels)
        banned = select(themes.c.id).where(is_the_same | (themes.c.frames == art.frames), themes.c.is_banned)
        if not art.is_ours and connection.scalar(banned.limit(1)):
            raise Refusal(422, f"the pictures of {quoted(art.name)} were taken down from this server")
    used = connection.scalar(
        select(func.sum(uploads.c.size)).where(uploads.c.owner == upload.owner, uploads.c.status != REMOVED)
    )
    if (used or 0) + len(upload.pack) > settings.quota * 2**20:
        raise Refusal(
            429, f"this would take you past your {settings.quota} MB; withdraw a campaign or an old version first"
        )
    return None


def _add_use(connection: Connection, art: Art, upload_serial: int) -> None:
    identity = theme_id(art.atlas)
    # An earlier preview may have been cleared, and release 0.1 could ban our own art.
    values: dict[str, Any] = {"preview": sha256(art.preview), "pixels": art.pixels, "frames": art.frames}
    values |= {"is_ours": art.is_ours, "is_banned": False}
    if not connection.execute(update(themes).where(themes.c.id == identity).values(**values)).rowcount:
        names = {"plist": sha256(art.atlas.plist), "png": sha256(art.atlas.png)}
        connection.execute(
            insert(themes).values(serial=next_serial(connection, themes), id=identity, **names, **values)
        )
    connection.execute(insert(uses).values(theme=identity, upload=upload_serial, about=art.about))
