"""Phrases that every message builds in the same way."""

import re
from collections.abc import Iterable

__all__ = ["did_you_mean", "join_words", "nearest", "plural", "printable", "quoted"]

# Control characters, line separators, direction overrides, and bytes that were never text.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_LONGEST_QUOTE = 60


def plural(count: int, noun: str) -> str:
    """Return "1 stage" or "2 stages"."""
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def join_words(words: Iterable[object], conjunction: str = "and") -> str:
    """Return "a", "a and b" or "a, b and c"."""
    texts = [str(word) for word in words]
    if len(texts) < 2:
        return "".join(texts)
    return f"{', '.join(texts[:-1])} {conjunction} {texts[-1]}"


def quoted(text: object) -> str:
    """Set an author's text off inside a message, cut short when it is long."""
    shown = str(text)
    if len(shown) > _LONGEST_QUOTE:
        shown = shown[:_LONGEST_QUOTE] + "..."
    return f"`{shown}`"


def printable(text: str) -> str:
    """Replace each character that would steer a terminal, keeping the text's length."""
    return _UNPRINTABLE.sub(lambda match: " " if match[0].isspace() else "\ufffd", text)


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """Return the choice that `word` is probably a misspelling of."""
    import difflib

    by_folded = {choice.casefold(): choice for choice in choices}
    matches = difflib.get_close_matches(word.casefold()[:_LONGEST_QUOTE], by_folded, n=1, cutoff=0.65)
    return by_folded[matches[0]] if matches else None


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """Return a hint that names the nearest choice, or lists them when none is near."""
    known = list(choices)
    match = nearest(word, known)
    if match is not None:
        return f"did you mean {quoted(match)}?"
    return f"choose from {join_words(map(quoted, known), 'or')}" if known else "remove it"
