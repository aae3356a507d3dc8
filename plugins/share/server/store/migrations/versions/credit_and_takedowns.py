"""Themes are told apart by what they show and keep their credit, and takedowns can be undone.

What can only be read from the blobs is filled in by catching_up.py.
"""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    def add_flag(table: str, name: str) -> None:
        op.add_column(table, sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))

    for name in ("pixels", "frames"):
        op.add_column("themes", sa.Column(name, sa.Text))
        op.create_index(f"ix_themes_{name}", "themes", [name])
    add_flag("themes", "is_ours")
    add_flag("themes", "is_listed")
    for name in ("was_public", "is_rejected", "is_described"):
        add_flag("uploads", name)
    op.add_column("uploads", sa.Column("held_status", sa.Text))
    op.execute("UPDATE uploads SET was_public = (status = 'public')")
    op.execute("UPDATE themes SET is_listed = (about IS NOT NULL)")
    op.create_table(
        "takedowns",
        sa.Column("serial", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("target", sa.Text, nullable=False),
        sa.Column("closed_campaign", sa.Boolean, nullable=False),
        sa.Column("themes", sa.JSON, nullable=False),
        sa.Column("fingerprints", sa.JSON, nullable=False),
    )
