"""The words under which something is found, in any script and alike on both databases.

A word is indexed under each of its beginnings. Scripts without spaces are indexed under each
character and each pair, since a word may start anywhere in them.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any

_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\U00020000-\U0003ffff"
_RUNS = re.compile(f"([{_UNSPACED}]+)|[^\\s\\x00-/:-@\\[-`{{-\\xbf\u2000-\u206f\u3000-\u303f{_UNSPACED}]+")
_LATIN_ACCENTS = re.compile("[\u0300-\u036f]")
_LONGEST = 16
_MOST_IN_A_QUERY = 12


def terms_of(about: Mapping[str, Any]) -> set[str]:
    words = [about.get(key, "") for key in ("title", "name", "author", "description")] + about.get("pictures", [])
    found = {f"size:{size}" for size in about.get("sizes", ())} | {f"level:{each}" for each in about.get("levels", ())}
    if language := about.get("language", "").lower():
        found |= {f"language:{language}", f"language:{language.partition('-')[0]}"}
    for run, is_unspaced in _runs(" ".join(words)):
        if is_unspaced:
            found |= {run[start : start + length] for start in range(len(run)) for length in (1, 2)}
        else:
            found |= {run[:length] for length in range(1, _LONGEST + 1)}
    return found


def terms_for(query: str, **filters: str | None) -> list[str]:
    """Return the terms that a result must all have."""
    found = [f"{key}:{value.lower().replace(' ', '').replace('×', 'x')}" for key, value in filters.items() if value]
    for run, is_unspaced in _runs(query):
        found += [run[start : start + 2] for start in range(max(1, len(run) - 1))] if is_unspaced else [run[:_LONGEST]]
    return list(dict.fromkeys(found or query.split()))[:_MOST_IN_A_QUERY]


def _runs(text: str) -> Iterator[tuple[str, bool]]:
    plain = _LATIN_ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    for match in _RUNS.finditer(unicodedata.normalize("NFC", plain)):
        yield match[0], bool(match[1])
