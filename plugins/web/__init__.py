"""Writes web/index.html: the whole campaign as one page that needs no network."""

from kidsudoku import Artifact, Campaign, Context, hookimpl


@hookimpl
def ks_pack(campaign: Campaign, context: Context) -> Artifact:
    from .assembly import page

    return Artifact("web/index.html", page(campaign, context))
