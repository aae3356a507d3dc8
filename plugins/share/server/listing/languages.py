"""The languages of an upload: what may travel in it, and what is recorded of them."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from kidsudoku import Campaign, Diagnostic, Problem, Resource, Translation, error
from kidsudoku.wording import quoted
from kidsudoku.words import MAX_CATALOGUE_BYTES, catalogue_name, catalogue_sentences, language_tag

_MOST_LANGUAGES = 50


def plain_language(name: str) -> str:
    """Return what a language is found under: `zh` for `zh-CN` and for `Chinese`."""
    return (language_tag(name) or name.lower()).replace("_", "-").partition("-")[0]


def catalogues_of(campaign: Campaign) -> dict[str, Resource]:
    """Return a pack's own catalogues, by their tags."""
    guesses = ((language_tag(each.name.partition("-")[2].removesuffix(".po")), each) for each in campaign.resources)
    return {tag: each for tag, each in guesses if tag and each.name == catalogue_name(tag)}


def language_faults(campaign: Campaign) -> Iterator[Diagnostic]:
    catalogues = catalogues_of(campaign)
    texts = [*campaign.translations, *(each for theme in campaign.themes for each in theme.translations)]
    written = {each.language for each in texts}
    if max(len(campaign.languages), len(catalogues), len(written)) > _MOST_LANGUAGES:
        yield error("too-large", f"a campaign can have {_MOST_LANGUAGES} languages at most")
        return
    for tag, file in catalogues.items():
        if len(file.content) > MAX_CATALOGUE_BYTES:
            yield error("too-large", f"{quoted(file.name)} is larger than {MAX_CATALOGUE_BYTES:,} bytes")
            continue
        try:
            catalogue_sentences(file.content.decode(), file.name, tag)
        except (Problem, UnicodeError):
            message = f"{quoted(file.name)} cannot be read as a .po file"
            yield error("bad-translation", message, hint="make the pack again with `ks-build`")


def about_translations(translations: Iterable[Translation], cleaned: Callable[[str, str], str]) -> dict[str, Any]:
    """Give the texts by key and then by language, as campaign.json does."""
    texts: dict[str, dict[str, str]] = {}
    for each in translations:
        texts.setdefault(each.key, {})[each.language] = cleaned(each.key, each.text)
    return {"translations": texts} if texts else {}


def translated_texts(about: Mapping[str, Any]) -> list[str]:
    """Return those that a search looks in."""
    return [text for key, texts in about.get("translations", {}).items() if key != "license" for text in texts.values()]
