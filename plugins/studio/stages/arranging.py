"""Adding, moving and removing entries. A position counts the entries of the whole campaign, in play order."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from string import ascii_lowercase

from kidsudoku import YamlDocument
from kidsudoku.formats import natural_key, slug
from kidsudoku.preview import LiveEntry

from ..editing.draft import Draft
from ..editing.new_keys import STAGES_FILE, new_seed
from ..editing.texts import Written, by_tag
from ..refusals import refusal, stale
from .chapters import chapter_of, keep_headings, leave_heading, next_name


def insert(draft: Draft, texts: Sequence[str], position: int) -> None:
    _insert_between(draft, texts, *_neighbours(draft.snapshot.entries, position))


def duplicate(draft: Draft, file: str, index: int) -> int:
    """Return the copy's position. It has its own id, is in the same chapter, and a request gets other puzzles."""
    entry = draft.entry(file, index)
    position = draft.snapshot.entries.index(entry) + 1
    insert(draft, [_copy_of(draft, entry, None)], position)
    return position


def duplicate_chapter(draft: Draft, file: str, index: int) -> int:
    """Copy the chapter that an entry starts to the campaign's end, under the next name. Returns its position."""
    entries, first = draft.snapshot.entries, draft.entry(file, index)
    if not chapter_of(first):
        raise stale(file)
    rest = takewhile(lambda each: not chapter_of(each), entries[entries.index(first) + 1 :])
    name = next_name(chapter_of(first), entries)
    insert(draft, [_copy_of(draft, each, name) for each in (first, *rest)], len(entries))
    return len(entries)


def _copy_of(draft: Draft, entry: LiveEntry, chapter: Written) -> str:
    """`chapter` takes the place of the one that the entry starts."""
    copy = YamlDocument(draft.document(entry.file).entry_text(entry.index).encode(), file="copy.yaml")
    changes: dict[tuple[str, ...], object] = {("id",): None}
    if "generate" in copy.value():
        changes["generate", "seed"] = new_seed()
    if chapter_of(entry):
        changes["chapter",] = chapter
    return copy.with_keys(changes).data.decode()


def delete(draft: Draft, file: str, index: int) -> None:
    leave_heading(draft, draft.entry(file, index))
    _take_out(draft, file, index)


def _take_out(draft: Draft, file: str, index: int) -> None:
    document = draft.document(file)
    if document.entry_count > 1 or file == draft.snapshot.campaign_file:
        draft.write(file, document.without_entry(index).data)
        return
    draft.write(file, None)
    listed = draft.campaign_keys().get("stages")
    if isinstance(listed, list) and (kept := [each for each in listed if not _names(each, file)]) != listed:
        draft.set_keys(draft.snapshot.campaign_file, {("stages",): kept})


def move(draft: Draft, file: str, index: int, position: int) -> int:
    """Make an entry the one at `position`, and return that."""
    entry = draft.entry(file, index)
    others = tuple(each for each in draft.snapshot.entries if each is not entry)
    if draft.snapshot.entries[position] is entry:
        return position
    before, after = _neighbours(others, position)
    keep_headings(draft, entry, after, is_going_back=position < draft.snapshot.entries.index(entry))
    document = draft.document(file)
    if beside := next((each for each in (after, before) if each and each.file == file), None):
        among_others = beside.index - (beside.index > index)
        draft.write(file, document.with_move(index, among_others + (beside is before)).data)
    elif document.entry_count == 1 and (name := _free_name(draft, before, after, _words_of(file))):
        draft.write(name, document.data)
        draft.write(file, None)
    else:
        _insert_between(draft, [document.entry_text(index)], before, after)
        _take_out(draft, file, index)
    return position


def _neighbours(entries: tuple[LiveEntry, ...], position: int) -> tuple[LiveEntry | None, LiveEntry | None]:
    if not 0 <= position <= len(entries):
        raise refusal("there is no such place in the campaign")
    return entries[position - 1] if position else None, entries[position] if position < len(entries) else None


def _insert_between(draft: Draft, texts: Sequence[str], before: LiveEntry | None, after: LiveEntry | None) -> None:
    """Keep to the author's way: a file for each stage where they have that, and otherwise no new file."""
    snapshot = draft.snapshot
    neighbours = [each for each in (before, after) if each]
    if not neighbours:
        _start_a_file(draft, texts)
        return
    shared = [each for each in neighbours if draft.document(each.file).entry_count > 1 or each.file == STAGES_FILE]
    titles = by_tag(YamlDocument(texts[0].encode(), "new.yaml").value().get("title"), "")
    if not shared and (name := _free_name(draft, before, after, slug(next(iter(titles.values()), "")) or "stage")):
        draft.write(name, "---\n".join(texts).encode())
        return
    # Between two stages of campaign.yaml, the list may name files.
    beside = min(shared or neighbours, key=lambda each: each.file == snapshot.campaign_file)
    _add_to(draft, beside.file, beside.index + (beside is before), texts)


def _add_to(draft: Draft, file: str, at: int, texts: Sequence[str]) -> None:
    document = draft.document(file)
    for offset, text in enumerate(texts):
        document = document.with_entry(at + offset, text)
    draft.write(file, document.data)


def _start_a_file(draft: Draft, texts: Sequence[str]) -> None:
    _add_to(draft, STAGES_FILE, draft.document(STAGES_FILE).entry_count, texts)
    listed = draft.campaign_keys().get("stages")
    if listed is not None:
        paths = listed if isinstance(listed, list) else [listed]
        draft.set_keys(draft.snapshot.campaign_file, {("stages",): [*paths, STAGES_FILE]})


def _names(item: object, file: str) -> bool:
    return isinstance(item, str) and posixpath.normpath(item.replace("\\", "/")) == file


def _words_of(file: str) -> str:
    stem = posixpath.splitext(posixpath.basename(file))[0]
    return re.sub(r"^\d+[a-z]?(?:[-_ ]+|$)", "", stem) or "stage"


def _free_name(draft: Draft, before: LiveEntry | None, after: LiveEntry | None, words: str) -> str | None:
    """Return a new file's path that plays between two entries, where the names of files decide that."""
    if "stages" in draft.campaign_keys() or (before and after and before.file == after.file):
        return None
    for name in _names_after(before.file, words) if before else _names_before(after.file if after else "", words):
        is_after = before is None or natural_key(before.file) < natural_key(name)
        if is_after and (after is None or natural_key(name) < natural_key(after.file)) and draft.is_free(name):
            return name
    return None


def _names_after(file: str, words: str) -> Iterator[str]:
    folder, name = posixpath.split(file)
    if number := re.match(r"\d{1,9}", name):
        yield f"{folder}/{int(number[0]) + 1:0{len(number[0])}}-{words}.yaml"
        yield from (f"{folder}/{number[0]}{letter}-{words}.yaml" for letter in ascii_lowercase)
    yield f"{posixpath.splitext(file)[0]}-{words}.yaml"


def _names_before(file: str, words: str) -> Iterator[str]:
    folder, name = posixpath.split(file)
    if (number := re.match(r"\d{1,9}", name)) and int(number[0]):
        yield f"{folder}/{int(number[0]) - 1:0{len(number[0])}}-{words}.yaml"
    yield from (f"{folder}/{zeros}-{words}.yaml" for zeros in ("00", "00-0", "00-0-0"))
