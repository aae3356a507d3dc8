"""Changing a whole word or value. Changing bytes, as libFuzzer does, seldom leaves JSON, YAML or XML that parses."""

import random
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from .seeds import literals_in

_TOKEN = re.compile(rb'"[^"\n]*"|\[[^][\n]*\]|\{[^{}\n]*\}|[\w.+-]+')
_AWKWARD = [
    *("", "0", "-1", "10", "256", "65536", "4294967296", "9" * 30, "9" * 5000, "1.5", "1e999", "NaN", "inf", "0x"),
    *("null", "true", "[]", "{}", "[[]]", "[null]", '{"a": 1}', '""', '"a"', "[" * 2000, "(" * 2000, "a" * 300),
    *("²", "٣", "３", "İ", "\u2028", "\x85", "\ufeff", "\0", "\r", "\t", "\n"),
    *('"\\ud800"', '"\\u0000"', '"\\n"', "&#0;"),
    *("&a ", "*a", "<<: ", "? ", "!a ", "|", ">-", "---\n", " # a", "..", "/", "%s", "{0}"),
]
_LONGEST_WORD = 24


def words_of(sources: Iterable[Path]) -> list[bytes]:
    """Return the short texts in a reader's source, among which are the keys and keywords that it knows."""
    texts = {text for path in sources for text in literals_in(path) if len(text) <= _LONGEST_WORD}
    return sorted(texts)


def with_token_changed(data: bytes, words: Sequence[bytes], dice: random.Random) -> bytes:
    tokens = list(_TOKEN.finditer(data))
    if not tokens:
        return data + dice.choice(words)
    old, word = dice.choice(tokens), dice.choice(words)
    awkward = dice.choice(_AWKWARD).encode()
    new = dice.choice([awkward, awkward, old[0] + awkward, dice.choice(tokens)[0], old[0] * 2, word, b'"%s"' % word])
    return data[: old.start()] + new + data[old.end() :]
