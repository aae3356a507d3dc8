"""Chapters. One is written in its first entry, but an author sees a heading, which stays when that entry goes."""

from kidsudoku.preview import LiveEntry
from kidsudoku.words import words_in

from ..editing.draft import Draft
from ..editing.texts import Written, languages_of


def chapter_of(entry: LiveEntry | None) -> Written:
    """Return the chapter that an entry starts. Where its stages have none, the key is a plugin's."""
    if entry is None or not isinstance(entry.keys, dict) or (entry.stages and not entry.stages[0].chapter):
        return None
    return entry.keys.get("chapter") or None


def start_chapter(draft: Draft, file: str, index: int) -> None:
    words = words_in(languages_of(draft.snapshot.campaign)[0])
    _set(draft, draft.entry(file, index), words.t("New chapter"))


def leave_heading(draft: Draft, entry: LiveEntry) -> None:
    """Hand a chapter on to its second entry, for when the first goes."""
    if heir := _heir(draft, entry):
        _set(draft, heir, chapter_of(entry))


def keep_headings(draft: Draft, entry: LiveEntry, after: LiveEntry | None, is_going_back: bool) -> None:
    """Prepare for an entry to move to just before another, or to the end."""
    is_at_a_border = after is None or chapter_of(after)
    if chapter_of(entry) and not _heir(draft, entry) and is_at_a_border:
        return  # It is a whole chapter, which moves as one.
    leave_heading(draft, entry)
    if after and is_going_back and chapter_of(after):
        _set(draft, entry, chapter_of(after))
        _set(draft, after, None)
    elif chapter_of(entry):
        _set(draft, entry, None)


def _heir(draft: Draft, entry: LiveEntry) -> LiveEntry | None:
    if not chapter_of(entry):
        return None
    entries = draft.snapshot.entries
    following = entries[entries.index(entry) + 1 :]
    return following[0] if following and not chapter_of(following[0]) else None


def _set(draft: Draft, entry: LiveEntry, chapter: Written) -> None:
    draft.set_keys(entry.file, {("chapter",): chapter}, entry.index)
