"""The first schema."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    def required(name: str, kind: Any, *more: Any, **options: Any) -> sa.Column[Any]:
        return sa.Column(name, kind, *more, nullable=False, **options)

    def serial() -> sa.Column[Any]:
        return required("serial", sa.Integer, primary_key=True, autoincrement=False)

    op.create_table("accounts", required("name", sa.Text, primary_key=True))
    op.create_table(
        "tokens",
        required("hash", sa.Text, primary_key=True),
        required("account", sa.Text, sa.ForeignKey("accounts.name")),
        required("created", sa.Double),
    )
    op.create_table("bans", required("fingerprint", sa.Text, primary_key=True))
    op.create_table("attempts", required("who", sa.Text, index=True), required("time", sa.Double))
    op.create_table(
        "campaigns",
        serial(),
        required("id", sa.Text, unique=True),
        required("owner", sa.Text, sa.ForeignKey("accounts.name")),
        required("is_gone", sa.Boolean),
        sa.Column("shown", sa.Integer),
    )
    op.create_table(
        "uploads",
        serial(),
        sa.Column("campaign", sa.Text, sa.ForeignKey("campaigns.id"), index=True),
        required("version", sa.Integer),
        required("owner", sa.Text, sa.ForeignKey("accounts.name"), index=True),
        required("status", sa.Text),
        required("created", sa.Double),
        required("fingerprint", sa.Text),
        required("sha256", sa.Text),
        required("size", sa.BigInteger),
        required("parts", sa.JSON),
        required("about", sa.JSON),
    )
    op.create_table(
        "themes",
        serial(),
        required("id", sa.Text, unique=True),
        required("plist", sa.Text),
        required("png", sa.Text, index=True),
        required("preview", sa.Text),
        required("is_banned", sa.Boolean),
        sa.Column("about", sa.JSON),
    )
    op.create_table(
        "uses",
        required("theme", sa.Text, sa.ForeignKey("themes.id"), primary_key=True),
        required("upload", sa.Integer, sa.ForeignKey("uploads.serial"), primary_key=True, index=True),
        required("about", sa.JSON),
    )
    op.create_table(
        "terms",
        required("kind", sa.Text, primary_key=True),
        required("term", sa.Text, primary_key=True),
        required("serial", sa.Integer, primary_key=True, index=True),
    )
