"""The database's tables as they are today. migrations/ has the way there."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, Double, ForeignKey, Integer, MetaData, Table, Text, false

metadata = MetaData()

accounts = Table(
    "accounts",
    metadata,
    Column("name", Text, primary_key=True),
)
tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("account", ForeignKey("accounts.name"), nullable=False),
    Column("created", Double, nullable=False),
)
# Recent uploads and sign-ups, by which every worker holds to one rate. books.py notes its attempts here too.
attempts = Table(
    "attempts",
    metadata,
    Column("who", Text, nullable=False, index=True),
    Column("time", Double, nullable=False),
)
campaigns = Table(
    "campaigns",
    metadata,
    Column("serial", Integer, primary_key=True, autoincrement=False),
    Column("id", Text, nullable=False, unique=True),
    Column("owner", ForeignKey("accounts.name"), nullable=False),
    Column("is_gone", Boolean, nullable=False),
    Column("shown", Integer),  # The latest public version, if there is one.
)
# One for each version of a campaign, and for each theme that was published alone.
uploads = Table(
    "uploads",
    metadata,
    Column("serial", Integer, primary_key=True, autoincrement=False),
    Column("campaign", ForeignKey("campaigns.id"), index=True),
    Column("version", Integer, nullable=False),
    Column("owner", ForeignKey("accounts.name"), nullable=False, index=True),
    Column("status", Text, nullable=False),
    Column("created", Double, nullable=False),
    Column("fingerprint", Text, nullable=False),  # Of the pack without its UUID.
    Column("sha256", Text, nullable=False),
    Column("size", BigInteger, nullable=False),
    Column("parts", JSON, nullable=False),
    Column("about", JSON, nullable=False),
    Column("was_public", Boolean, nullable=False, server_default=false()),
    Column("is_rejected", Boolean, nullable=False, server_default=false()),
    Column("is_described", Boolean, nullable=False, server_default=false()),  # See catching_up.py.
    Column("held_status", Text),  # What an undo of its takedown would give back.
)
themes = Table(
    "themes",
    metadata,
    Column("serial", Integer, primary_key=True, autoincrement=False),
    Column("id", Text, nullable=False, unique=True),
    Column("plist", Text, nullable=False),
    Column("png", Text, nullable=False, index=True),
    Column("preview", Text, nullable=False),
    Column("is_banned", Boolean, nullable=False),
    Column("about", JSON(none_as_null=True)),  # See credit.py. Without it, the theme is not served.
    Column("pixels", Text, index=True),  # See pixels.py.
    Column("frames", Text, index=True),  # See frames.py.
    Column("is_ours", Boolean, nullable=False, server_default=false()),
    Column("is_listed", Boolean, nullable=False, server_default=false()),  # Not where only old versions carry it.
)
uses = Table(
    "uses",
    metadata,
    Column("theme", ForeignKey("themes.id"), primary_key=True),
    Column("upload", ForeignKey("uploads.serial"), primary_key=True, index=True),
    Column("about", JSON, nullable=False),
)
# The fingerprints of packs that were taken down.
bans = Table("bans", metadata, Column("fingerprint", Text, primary_key=True))
# Those that can still be undone, with the bans that each stands for.
takedowns = Table(
    "takedowns",
    metadata,
    Column("serial", Integer, primary_key=True, autoincrement=False),
    Column("target", Text, nullable=False),
    Column("closed_campaign", Boolean, nullable=False),
    Column("themes", JSON, nullable=False),
    Column("fingerprints", JSON, nullable=False),
)
# The search index, which holds only what is public. See terms.py.
terms = Table(
    "terms",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("term", Text, primary_key=True),
    Column("serial", Integer, primary_key=True, index=True),
)

PENDING, PUBLIC, REMOVED = "pending", "public", "removed"
KEPT = (uploads.c.status != REMOVED) | uploads.c.held_status.is_not(None)
"""The uploads whose files are still needed."""
FACETS = "facets"
"""The kind of the terms that the gallery offers to choose from."""
