"""Our ten languages are whole."""

import re

import polib
import pytest
from hypothesis import given, settings

from kidsudoku import Problem, Theme
from kidsudoku.sudoku import STEP_SENTENCES, solving_steps
from kidsudoku.words import LANGUAGES, our_catalogue_file, words_in
from kidsudoku.words.catalogue import read_catalogue
from pseudo import sentences
from support import puzzles
from tiers import examples

TRANSLATED = [tag for tag in LANGUAGES if tag != "en"]


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text))


def keys(catalogue):
    return {(entry.msgid, entry.msgid_plural) for entry in catalogue}


def test_the_template_has_the_sentences_of_the_source():
    assert keys(polib.pofile(our_catalogue_file("en"))) == keys(sentences()), "run `make words`"


@pytest.mark.parametrize("tag", TRANSLATED)
def test_a_language_has_every_sentence_with_every_placeholder(tag):
    catalogue, diagnostics = read_catalogue(our_catalogue_file(tag).read_text("utf-8"), tag, tag)
    assert diagnostics == ()
    assert set(catalogue.sentences) == {entry.msgid for entry in sentences()}
    for entry in sentences():
        for index, form in enumerate(catalogue.sentences[entry.msgid]):
            # A form that serves a single count, such as Arabic's for two, may say it in a word.
            is_one_count = entry.msgid_plural and catalogue.plurals.count(str(index)) == 1
            optional = {"count"} if is_one_count else set()
            assert placeholders(form) | optional == placeholders(entry.msgid_plural or entry.msgid) | optional, form


@pytest.mark.parametrize(
    ("tag", "groups"),
    [
        ("ru", [[1, 21, 101, 1001], [2, 24, 1003], [0, 5, 11, 112, 1014]]),
        ("ar", [[0], [1], [2], [3, 10, 103, 1005], [11, 99, 1011], [100, 102, 1000]]),
        ("fr", [[0, 1], [], [2, 101]]),
        ("zh", [[0, 1, 2, 100]]),
    ],
)
def test_counts_take_the_plural_of_their_language(tag, groups):
    words = words_in(tag)
    forms = words.table()["sentences"]["{count} step"]
    for form, counts in zip(forms, groups, strict=True):
        assert [words.tn("{count} step", "{count} steps", n) for n in counts] == [form.format(count=n) for n in counts]


def test_our_pictures_have_names_and_another_artists_keep_theirs():
    ours, theirs = (Theme("sea", picture_names=("whale", "", "Rex"), author=name) for name in ("Kid Sudoku", "Class 2"))
    assert words_in("de").picture_names(ours) == ("Wal", "", "Rex")
    assert words_in("de").picture_names(theirs) == ("whale", "", "Rex")


@settings(max_examples=examples(60))
@given(puzzles(most_blanks=60))
def test_every_step_has_a_sentence_in_the_catalogue_and_all_its_values(puzzle):
    shape, givens, solution = puzzle
    for step in solving_steps(shape, givens, solution):
        sentence, values = step.phrase(shape)
        assert sentence in STEP_SENTENCES.values()
        assert placeholders(sentence) <= set(values)


def test_a_very_long_line_of_spaces_is_refused_without_backtracking():
    with pytest.raises(Problem):
        read_catalogue(" " * 1_000_000 + "x", "de.po", "de")
