"""Writes book.pdf, to print."""

from collections.abc import Iterator

from kidsudoku import Artifact, Campaign, Context, Diagnostic, Schema, hookimpl, note
from kidsudoku.wording import quoted

_OPTIONS = {
    "paper": {"description": "The size of the paper.", "enum": ["a4", "letter"], "default": "a4"},
    "per_page": {"description": "How many puzzles share a page.", "enum": [1, 2, 4, 6], "default": 2},
    "solutions": {"description": "Whether the solutions are printed at the back.", "type": "boolean", "default": True},
    "cutouts": {
        "description": "Whether to add tiles to cut out and glue in: exactly those that each puzzle needs.",
        "type": "boolean",
        "default": False,
    },
    "font": {
        "description": "The font of the words: a .ttf file in the project, or the name of one on this computer.",
        "type": "string",
        "examples": ["fonts/School.ttf"],
    },
}


@hookimpl
def ks_schema() -> Schema:
    return Schema(options=_OPTIONS)


@hookimpl
def ks_pack(campaign: Campaign, context: Context) -> Iterator[Artifact | Diagnostic]:
    from .fonts import choose_fonts
    from .pages import make_book

    fonts, diagnostics = choose_fonts(campaign, context)
    yield from diagnostics
    for theme in campaign.themes:
        if not theme.atlas and theme.name != "numbers":
            message = f"the book prints digits for the theme {quoted(theme.name)}, whose pictures only the game has"
            yield note("book-digits", message, hint="for pictures on paper, use a theme of your own, under themes/")
    yield Artifact("book.pdf", make_book(campaign, context, fonts))
