"""Languages that a campaign asks for and has no words in, or has texts in and does not ask for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from kidsudoku import Campaign, Diagnostic, Place, Resource, Stage, note
from kidsudoku.wording import join_words, nearest, quoted
from kidsudoku.words import LANGUAGES, catalogue_name, closest_language, language_tag, words_in

_ENGLISH_NAMES = ("Chinese", "Spanish", "French", "German", "Portuguese", "Russian", "Japanese", "Hindi", "Arabic")
_TRADITIONAL_CHINESE = re.compile("zh-(Hant|TW|HK|MO)")


def unknown_languages(campaign: Campaign, resources: Sequence[Resource]) -> Iterator[Diagnostic]:
    with_own = replace(campaign, resources=tuple(resources))
    listed = [(name, campaign.place.at("languages", index)) for index, name in enumerate(campaign.languages)]
    for name, place in [(campaign.language, campaign.place.at("language")), *listed]:
        if name:
            yield from _remarks(name, place, with_own)


def unoffered_languages(campaign: Campaign) -> Iterator[Diagnostic]:
    """A key's first text stands in for the languages that it lacks, so only the later ones can go unseen."""
    offered = [language_tag(name) or "" for name in (campaign.language or "en", *campaign.languages)]
    places: dict[str, Place] = {}
    owners: tuple[Campaign | Stage, ...] = (campaign, *campaign.stages)
    for owner in owners:
        for before, text in pairwise(owner.translations):
            if before.key == text.key and text.language not in places:
                places[text.language] = owner.place.at(text.key)
    if unseen := [tag for tag in places if not closest_language(tag, offered)]:
        message = f"the page does not offer the texts in {join_words(map(quoted, unseen))}"
        hint = f"to let players choose them, add {join_words(unseen)} to `languages:` in campaign.yaml"
        if strange := [quoted(tag) for tag in unseen if not closest_language(tag, LANGUAGES)]:
            hint += f"; but check the spelling of {join_words(strange)}, since our codes are {join_words(LANGUAGES)}"
        yield note("unoffered-language", message, places[unseen[0]], hint)


def _remarks(name: str, place: Place, campaign: Campaign) -> Iterator[Diagnostic]:
    tag = language_tag(name)
    message = f"there are no words in the language {quoted(name)}, so the hints and buttons are in English"
    if tag is None:
        match = nearest(name, [*LANGUAGES.values(), *_ENGLISH_NAMES])
        hint = f"did you mean {quoted(match)}?" if match else f"write a code: we have {join_words(LANGUAGES)}"
        if "," in name:
            hint = "write one as `language`, and the others as a list, such as `languages: [es, zh]`"
        yield note("unknown-language", message, place, hint)
        return
    own = f"`ks-build language {tag}` writes a file in which to bring your own"
    if not closest_language(tag, LANGUAGES) and words_in(tag, campaign).language != tag:
        yield note("unknown-language", message, place, f"we have {join_words(LANGUAGES)}; {own}")
    elif _TRADITIONAL_CHINESE.match(tag) and all(each.name != catalogue_name(tag) for each in campaign.resources):
        yield note("unknown-language", f"our Chinese is Simplified, also for {quoted(name)}", place, own)
