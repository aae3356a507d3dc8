"""No edit of a random file without anchors is refused, and each changes what it was meant to and no more."""

import copy
import re
from contextlib import suppress
from random import Random

import pytest

from engine.edit.random_yaml import (
    HEADER,
    KEYS,
    PIECES,
    Author,
    as_read,
    comments,
    random_value,
    read_entries,
    typed_text,
)
from kidsudoku import Problem, YamlDocument
from tiers import examples, one_in

FILES_PER_TEST = 60
EDITS_PER_FILE = 4


def mappings_in(value, path=()):
    yield path, value
    for key, item in value.items():
        if isinstance(item, dict):
            yield from mappings_in(item, (*path, key))


def varied(random, value):
    """Return a list or dict with some items changed, some gone and some new."""
    if isinstance(value, dict):
        kept = {key: varied(random, item) for key, item in value.items() if random.random() < 0.7}
        return kept | {key: random_value(random) for key in random.sample(KEYS, random.randint(0, 1))}
    if isinstance(value, list):
        items = [varied(random, item) for item in value if random.random() < 0.7]
        at = random.randint(0, len(items))
        return items[:at] + [random_value(random) for _ in range(random.randint(0, 2))] + items[at:]
    return value if random.random() < 0.7 else random_value(random)


def set_keys(random, document, entries):
    """Like every edit here, this changes `entries` to match, and says whether all comments must survive."""
    entry, changes = random.randrange(len(entries)), {}
    path, mapping = random.choice(list(mappings_in(entries[entry])))
    keeps_comments = True
    for key in random.sample(KEYS, random.randint(1, 3)):
        old = mapping.get(key)
        new = random.choice([None, random_value(random), typed_text(random), varied(random, old)])
        keeps_comments &= key not in mapping or (new is not None and not isinstance(old, dict | list))
        changes[(*path, key)] = new
        mapping.pop(key, None)
        if new is not None:
            mapping[key] = as_read(new)
    return document.with_keys(changes, entry), keeps_comments


def duplicate(random, document, entries):
    entry, at = random.randrange(len(entries)), random.randint(0, len(entries))
    text = document.entry_text(entry)
    assert read_entries(text, "alone.yaml") == [entries[entry]]
    assert "\r" not in text and HEADER not in text
    entries.insert(at, copy.deepcopy(entries[entry]))
    return document.with_entry(at, text.replace("# note", "# copy")), True


def remove(random, document, entries):
    entry = random.randrange(len(entries))
    del entries[entry]
    return document.without_entry(entry), False


def move(random, document, entries):
    entry, to = random.randrange(len(entries)), random.randrange(len(entries))
    entries.insert(to, entries.pop(entry))
    return document.with_move(entry, to), True


def check_edits(seed):
    random = Random(seed)
    file, text, mark, encoding = Author(random).file()
    document, entries = YamlDocument(mark + text.encode(encoding), file), read_entries(text, file)
    for _ in range(EDITS_PER_FILE):
        edit = random.choice([set_keys, set_keys, set_keys, duplicate, remove, move])
        document, keeps_comments = edit(random, document, entries)
        assert document.data.startswith(mark)
        before, text = text, document.data.removeprefix(mark).decode(encoding)
        assert read_entries(text, file) == entries
        assert [document.value(entry) for entry in range(document.entry_count)] == entries
        assert text.startswith(HEADER) == before.startswith(HEADER)
        if keeps_comments:
            assert comments(text) == comments(before)
        elif edit is remove:
            gone = set(comments(before)) - set(comments(text))
            own = YamlDocument(before.encode(), file)
            assert any(gone <= set(comments(own.entry_text(each))) for each in range(own.entry_count))
        if "\n" in before:
            assert set(re.findall("\r?\n", text)) <= set(re.findall("\r?\n", before))
        if not entries:
            break


@pytest.mark.parametrize("batch", one_in(5, range(10)))
def test_edits_of_random_files(batch):
    for seed in range(batch * FILES_PER_TEST, (batch + 1) * FILES_PER_TEST):
        check_edits(seed)


def check_mistyped_file(seed):
    random = Random(seed)
    file, text, *_ = Author(random).file()
    for _ in range(random.randint(1, 3)):
        at = random.randint(0, len(text))
        slip = random.choice([*PIECES, "", " &a ", " *a", "? ", " !!str ", "<<: ", "+"])
        text = text[:at] + slip + text[at + random.randint(0, 3) :]
    with suppress(Problem):
        document = YamlDocument(text.encode(), file)
        for edit in (set_keys, set_keys, remove, move):
            entries = [document.value(entry) for entry in range(document.entry_count)]
            if not entries or any(map(document.obstacle, range(len(entries)))):
                return
            with suppress(Problem):
                edited, _ = edit(random, document, entries)
                assert [edited.value(entry) for entry in range(edited.entry_count)] == entries
        document.with_entry(0, document.entry_text(0))


def test_an_edit_of_a_mistyped_file_is_right_or_refused():
    for seed in range(examples(1000)):
        check_mistyped_file(seed)


def test_any_typed_title_comes_back_and_builds_without_a_warning(project):
    random = Random(1)
    olds = ["A", "A #1", "'A' #1", '"A"', "&idle A", "#1", "|\n    A", "!wow"]
    text = "".join(f"- title: {old}\n  box: 1x3\n  puzzle: 1.3\n" for old in olds * 12)
    document = YamlDocument(text.encode(), "stages/a.yaml")
    for entry in range(document.entry_count):
        title = f"{typed_text(random)}x{typed_text(random)}"
        document = document.with_keys({("title",): title}, entry)
        assert document.value(entry)["title"] == title
    problems = project.write({"stages/a.yaml": document.data}).problems()
    assert [code for code, *_ in problems if not code.startswith("duplicate-")] == []
