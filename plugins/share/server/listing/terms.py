"""The words under which something is found, in any script and alike on both databases.

A word is indexed under each of its beginnings. Scripts without spaces are indexed under each
character and each pair, since a word may start anywhere in them.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any

from .languages import plain_language, translated_texts

_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\U00020000-\U0003ffff"
_RUNS = re.compile(
    f"([{_UNSPACED}]+)|[^\\s\\x00-/:-@\\[-`{{-\\xbf\u060c\u061b\u061f\u2000-\u206f\u3000-\u303f{_UNSPACED}]+"
)
# Accents, the vowel signs of Hebrew and Arabic, and Arabic's stretching line: people search without them.
_MARKS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u0640\u064b-\u065f\u0670]")
# Letters that Unicode does not take apart, each with what is typed in its place.
_PLAIN_LETTERS = str.maketrans(
    {"ł": "l", "đ": "d", "ð": "d", "ø": "o", "ħ": "h", "ŧ": "t", "\u0131": "i", "æ": "ae", "œ": "oe", "þ": "th"}
    | {"\u0671": "\u0627", "\u0629": "\u0647", "\u0649": "\u064a", "\u06cc": "\u064a", "\u06a9": "\u0643"}
)
# Arabic joins its article to the word, and "and", "with", "so", "as" or "for" to the article.
_ARTICLE = re.compile("^([\u0648\u0628\u0641\u0643]?\u0627\u0644|\u0644\u0644)(?=...)")
_LONGEST = 16
_MOST_IN_A_QUERY = 12


def terms_of(about: Mapping[str, Any]) -> set[str]:
    words = [about.get(key, "") for key in ("title", "name", "author", "description")] + about.get("pictures", [])
    words += about.get("rules", [])
    found = facets_of(about)
    for size, levels in about.get("levels_by_size", {}).items():
        found |= {f"size:{size} level:{level}" for level in levels}
    for rule, levels_by_size in about.get("levels_by_rule", {}).items():
        for size, levels in levels_by_size.items():
            both = (f"{start}level:{level}" for level in levels for start in ("", f"size:{size} "))
            found |= {f"{start} rule:{rule}" for start in (f"size:{size}", *both)}
    for run, is_unspaced in _runs(" ".join(words + translated_texts(about))):
        if is_unspaced:
            found |= {run[start : start + length] for start in range(len(run)) for length in (1, 2)}
        else:
            found |= {word[:length] for word in (run, _ARTICLE.sub("", run)) for length in range(1, _LONGEST + 1)}
    return found


def facets_of(about: Mapping[str, Any]) -> set[str]:
    found = {f"size:{size}" for size in about.get("sizes", ())} | {f"level:{each}" for each in about.get("levels", ())}
    found |= {f"rule:{name}" for name in about.get("rules", ())}
    return found | {f"language:{each}" for each in languages_of(about)}


def languages_of(about: Mapping[str, Any]) -> list[str]:
    """A campaign that offers other languages and names none of its own is in English."""
    others = about.get("languages", [])
    names = [about.get("language") or ("en" if others else ""), *others]
    return [each for each in dict.fromkeys(map(plain_language, names)) if each]


def plain_value(value: str) -> str:
    return value.lower().replace(" ", "").replace("×", "x")


def terms_for(query: str, **filters: str | None) -> list[str]:
    """Return the terms that a result must all have."""
    chosen = {key: f"{key}:{plain_value(value)}" for key, value in filters.items() if value}
    if language := filters.get("language"):
        chosen["language"] = f"language:{plain_language(language)}"
    of_one_stage = " ".join(chosen.pop(key) for key in ("size", "level", "rule") if key in chosen)
    found = [each for each in (of_one_stage, *chosen.values()) if each]
    for run, is_unspaced in _runs(query):
        if is_unspaced:
            found += [run[start : start + 2] for start in range(max(1, len(run) - 1))]
        else:
            found.append(_ARTICLE.sub("", run)[:_LONGEST])
    return list(dict.fromkeys(found or query.split()))[:_MOST_IN_A_QUERY]


def _runs(text: str) -> Iterator[tuple[str, bool]]:
    plain = _MARKS.sub("", unicodedata.normalize("NFKD", text.casefold())).translate(_PLAIN_LETTERS)
    for match in _RUNS.finditer(unicodedata.normalize("NFC", plain)):
        yield match[0], bool(match[1])
