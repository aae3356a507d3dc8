"""Changing a campaign's languages."""

from contextlib import suppress
from typing import Any

from kidsudoku import Problem

from ..art.picture_names import names_of
from ..art.themes import folder_of, list_by_name, theme_names
from ..editing.draft import Draft
from ..editing.texts import TEXT_KEYS, languages_of
from ..stages.chapters import chapter_of


def set_languages(draft: Draft, languages: list[str]) -> None:
    """The first is the campaign's own."""
    own, *others = languages
    before = languages_of(draft.snapshot.campaign)
    if before[0] in others:
        _mark_plain_texts(draft, before)
    draft.set_keys(draft.snapshot.campaign_file, {("language",): own, ("languages",): others or None})


def _mark_plain_texts(draft: Draft, languages: list[str]) -> None:
    """They would count as being in the new language, and be typed over with their own translation."""

    def mark(file: str, texts: dict[tuple[str, ...], Any], entry: int | None = None) -> None:
        plain = {path: {languages[0]: text} for path, text in texts.items() if text and isinstance(text, str)}
        if plain:
            with suppress(Problem):  # What no form can change cannot be typed over either.
                draft.set_keys(file, dict(plain), entry)

    keys = draft.campaign_keys()
    mark(draft.snapshot.campaign_file, {(key,): keys.get(key) for key in TEXT_KEYS})
    for entry in draft.snapshot.entries:
        if isinstance(entry.keys, dict):
            mark(entry.file, {("title",): entry.keys.get("title"), ("chapter",): chapter_of(entry)}, entry.index)
    for folder in (folder_of(draft, theme) for theme in theme_names(draft)):
        author = folder.keys.get("author")
        # A name that the catalogue translates is in every language already.
        named = [each for each in folder.pictures if len(names_of(each.name, author, languages)) == 1]
        if folder.is_editable and named:
            list_by_name(draft, folder)
            mark(folder.description, {("pictures", each.key): each.name for each in named})
            mark(folder.description, {(key,): folder.keys.get(key) for key in TEXT_KEYS})
