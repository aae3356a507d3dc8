"""Chapters. One is written in its first entry, but an author sees a heading, which stays when that entry goes."""

import re
from collections.abc import Sequence
from itertools import count

from kidsudoku.preview import LiveEntry
from kidsudoku.words import words_in

from ..editing.draft import Draft
from ..editing.texts import Written, by_tag, languages_of

_NUMBER = re.compile(r"(?<!\d)(?<!\d[x×])\d{1,6}(?!\d|[x×]\d)")
"""Any but those of a size, such as 4x4."""


def chapter_of(entry: LiveEntry | None) -> Written:
    """Return the chapter that an entry starts. Where its stages have none, the key is a plugin's."""
    if entry is None or not isinstance(entry.keys, dict) or (entry.stages and not entry.stages[0].chapter):
        return None
    return entry.keys.get("chapter") or None


def start_chapter(draft: Draft, file: str, index: int) -> None:
    words = words_in(languages_of(draft.snapshot.campaign)[0])
    _set(draft, draft.entry(file, index), words.t("New chapter"))


def next_name(name: Written, entries: Sequence[LiveEntry]) -> Written:
    """Count on from "Week 1", in each of its languages, to a name that no chapter has."""
    taken = {text for each in entries for text in by_tag(chapter_of(each), "").values()}
    texts = name if isinstance(name, dict) else {"": name or ""}
    names = ({tag: _counted_on(text, step) for tag, text in texts.items() if text} for step in count(1))
    free = next(each for each in names if taken.isdisjoint(each.values()))
    return free if isinstance(name, dict) else free[""]


def _counted_on(text: str, step: int) -> str:
    """The last number counts, and keeps its script. A name without one was the first."""
    if not (numbers := [*_NUMBER.finditer(text)]):
        return f"{text} {1 + step}"
    last = numbers[-1]
    zero = ord(last[0][0]) - int(last[0][0])
    digits = "".join(chr(zero + int(digit)) for digit in f"{int(last[0]) + step:0{len(last[0])}}")
    return text[: last.start()] + digits + text[last.end() :]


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
