"""Our sentences in one language. browser/words.js does the same for a page."""

from collections.abc import Container
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from ..model import Campaign, Problem, Resource, Theme
from .catalogue import (
    ENGLISH_PLURALS,
    MAX_CATALOGUE_BYTES,
    PLACEHOLDER,
    Catalogue,
    catalogue_tag,
    our_catalogue,
    read_catalogue,
)
from .tags import LANGUAGES, base_of, closest_language, is_right_to_left, language_tag

_OUR_ARTISTS = ("Kid Sudoku", "OpenMoji")
"""Another artist's "kiwi" may be the bird, so only pictures that we offer get names from the catalogue."""


def translatable(sentence: str) -> str:
    """Mark an English sentence for the catalogue, where it is looked up only later."""
    return sentence


@dataclass(frozen=True, slots=True)
class Words:
    """A sentence that the catalogue lacks is given in English."""

    language: str
    """The tag of the language that the sentences are in: `en` where there is no catalogue for the one asked for."""
    _catalogue: Catalogue

    @property
    def is_right_to_left(self) -> bool:
        return is_right_to_left(self.language)

    def t(self, sentence: str, /, **values: object) -> str:
        """Translate a sentence. A placeholder without a value stays."""
        return _filled(self._catalogue.sentences.get(sentence, (sentence,))[0], values)

    def tn(self, one: str, several: str, count: int, /, **values: object) -> str:
        """Translate a sentence about a `{count}`."""
        forms, plurals = self._catalogue.sentences.get(one), self._catalogue.plurals
        if forms is None:
            forms, plurals = (one, several), ENGLISH_PLURALS
        form = int(plurals[count if count < 100 else 100 + count % 100])
        return _filled(forms[min(form, len(forms) - 1)], {"count": count, **values})

    def picture_names(self, theme: Theme) -> tuple[str, ...]:
        """Return a theme's names, with those of our own pictures translated."""
        is_ours = theme.author.startswith(_OUR_ARTISTS)
        return tuple(self.t(name) if is_ours and name else name for name in theme.picture_names)

    def table(self, only: Container[str] | None = None) -> dict[str, Any]:
        """Return for JSON what `useWords` in words.js takes, with all sentences or `only` some."""
        sentences = {key: forms for key, forms in self._catalogue.sentences.items() if only is None or key in only}
        direction = "rtl" if self.is_right_to_left else "ltr"
        return {"language": self.language, "dir": direction, "plurals": self._catalogue.plurals, "sentences": sentences}


def words_in(language: str, campaign: Campaign | None = None) -> Words:
    """Return our sentences in a language, as a campaign's own catalogue has reworded or translated them."""
    tag = language_tag(language) or "en"
    resources = {catalogue_tag(each.name) or "": each for each in campaign.resources} if campaign else {}
    ours = our_catalogue(base_of(tag))
    if own_tag := closest_language(tag, resources):
        # A build refuses a file that cannot be read. In a damaged pack it must not hide the puzzles.
        with suppress(Problem):
            own = _own_catalogue(resources[own_tag], own_tag)
            return Words(tag, Catalogue({**ours.sentences, **own.sentences}, own.plurals))
    return Words(tag, ours) if base_of(tag) in LANGUAGES else words_in("en", campaign)


@lru_cache(16)
def _own_catalogue(resource: Resource, tag: str) -> Catalogue:
    return read_catalogue(resource.content[:MAX_CATALOGUE_BYTES].decode(errors="replace"), resource.name, tag)[0]


def _filled(sentence: str, values: dict[str, object]) -> str:
    return PLACEHOLDER.sub(lambda match: str(values.get(match[1], match[0])), sentence)
