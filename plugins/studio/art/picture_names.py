"""What pictures are called in each language. The catalogue names the ready sets, and Unicode any other emoji."""

from collections.abc import Sequence

from kidsudoku import Theme
from kidsudoku.words import LANGUAGES, words_in

from ..editing.texts import Written, by_tag
from .ready_sets import picture_names


def emoji_name(char: str, language: str) -> str:
    """Return nothing where there is no name in this language."""
    from .openmoji import name_of, unicode_name

    english, words = name_of(char), words_in(language)
    if language == "en" or (english in picture_names() and words.table({english})["sentences"]):
        return words.t(english)
    return unicode_name(char, language)


def emoji_names(char: str) -> dict[str, str]:
    return {language: name for language in LANGUAGES if (name := emoji_name(char, language))}


def names_of(written: Written, author: Written, languages: Sequence[str]) -> dict[str, str]:
    """Return a picture's names by tag: the written ones, and those that the catalogue adds in `languages`."""
    names, artist = by_tag(written, languages[0]), next(iter(by_tag(author, "").values()), "")
    stand_in = names.get(languages[0]) or next(iter(names.values()), "")
    ours = {}
    for language in languages:
        name = names.get(language, stand_in)
        (translated,) = words_in(language).picture_names(Theme("", picture_names=(name,), author=artist))
        if translated != name:
            ours[language] = translated
    return names | ({"en": written} if ours and isinstance(written, str) else {}) | ours
