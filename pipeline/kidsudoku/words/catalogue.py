"""gettext `.po` files: ours, and a project's own."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from ..model import Diagnostic, Place, Problem, error, warning
from ..wording import did_you_mean, plural, quoted
from .tags import LANGUAGES, base_of

if TYPE_CHECKING:
    import polib

MAX_CATALOGUE_BYTES = 1024 * 1024
PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
ENGLISH_PLURALS = "10" + "1" * 198

_FOLDER = Path(__file__).with_name("catalogues")
# polib takes off a text's first and last character, whether or not they are quotes.
_SOUND_LINE = re.compile(r'(#.*|(msg\w+(\[\d\])?\s+)?"([^"\\]|\\.)*")?')
# polib loses the last entry before a closing comment, and opens a text that could be a path.
_END = '\n\n#~ msgid "end"\n#~ msgstr ""\n'


@dataclass(frozen=True, slots=True)
class Catalogue:
    sentences: Mapping[str, tuple[str, ...]]
    """By its English, each translated sentence: one form, or one for each plural."""
    plurals: str = ENGLISH_PLURALS
    """For each count up to 199, the digit of its form. From there on they repeat those from 100."""


def catalogue_name(tag: str) -> str:
    """Return the name of the resource in which a project's own catalogue travels."""
    return f"words-{tag}.po"


def catalogue_tag(name: str) -> str | None:
    match = re.fullmatch(r"words-([a-z]{2,3}(-[A-Za-z0-9]+)*)\.po", name)
    return match and match[1]


def our_catalogue_file(tag: str) -> Path:
    """Return our `.po` file for a language, or for English and any other the template with every sentence."""
    base = base_of(tag)
    return _FOLDER / (f"{base}.po" if base in LANGUAGES and base != "en" else "kidsudoku.pot")


@cache
def our_catalogue(base: str) -> Catalogue:
    if base == "en" or base not in LANGUAGES:
        return Catalogue({})
    return _read(our_catalogue_file(base).read_text("utf-8"), f"{base}.po", None)[0]


def catalogue_sentences(text: str, file: str, tag: str) -> tuple[tuple[str, ...], tuple[Diagnostic, ...]]:
    """Return the English of the sentences that a project's catalogue translates, and its warnings. Raises Problem."""
    catalogue, diagnostics = read_catalogue(text, file, tag)
    return tuple(catalogue.sentences), diagnostics


def read_catalogue(text: str, file: str, tag: str) -> tuple[Catalogue, tuple[Diagnostic, ...]]:
    """Read a project's catalogue, with a warning for each sentence that cannot be used. Raises Problem."""
    for number, line in enumerate(text.split("\n"), start=1):
        if not _SOUND_LINE.fullmatch(line.strip()):
            raise Problem(_unreadable(file, number))
    return _read(text, file, our_catalogue(base_of(tag)).plurals if base_of(tag) in LANGUAGES else None)


def _read(text: str, file: str, plurals: str | None) -> tuple[Catalogue, tuple[Diagnostic, ...]]:
    import polib

    try:
        entries = polib.pofile(text + _END, encoding="utf-8")
    except OSError as cause:
        line = re.search(r"line (\d+)", str(cause))
        raise Problem(_unreadable(file, min(int(line[1]), text.count("\n") + 1) if line else 1)) from cause
    plurals = plurals or _plurals(entries.metadata.get("Plural-Forms", ""), file)
    sentences, diagnostics = {}, []
    for entry in entries:
        forms = tuple(form for _, form in sorted(entry.msgstr_plural.items())) or (entry.msgstr,)
        if entry.obsolete or entry.fuzzy or not any(form.strip() for form in forms):
            continue
        if fault := next(_faults(entry, forms, plurals, Place(file, entry.linenum or 1)), None):
            diagnostics.append(fault)
        else:
            sentences[entry.msgid] = forms
    return Catalogue(sentences, plurals), tuple(diagnostics)


def _unreadable(file: str, line: int) -> Diagnostic:
    hint = 'write msgid "the English" and below it msgstr "your words", in straight quotes; a quote inside is \\"'
    return error("bad-translation", "this line is not as a .po file has them", Place(file, line), hint)


def _plurals(header: str, file: str) -> str:
    import gettext

    rule = re.search(r"plural\s*=([^;]*)", header)
    if not rule or rule[1].strip() == "EXPRESSION":
        return ENGLISH_PLURALS
    try:
        form_of = gettext.c2py(rule[1])
        return "".join("0123456789"[form_of(count)] for count in range(len(ENGLISH_PLURALS)))
    except (ValueError, ArithmeticError, IndexError, SyntaxError) as cause:
        hint = "for English it is `Plural-Forms: nplurals=2; plural=(n != 1);`"
        raise Problem(error("bad-translation", "its rule for plurals cannot be read", Place(file, 1), hint)) from cause


def _faults(entry: "polib.POEntry", forms: tuple[str, ...], plurals: str, place: Place) -> Iterator[Diagnostic]:
    needed = int(max(plurals)) + 1 if entry.msgid_plural else 1
    if len(forms) < needed or not all(forms[:needed]):
        message = f"this sentence needs {plural(needed, 'form')} in this language, so it is not used"
        yield warning("bad-translation", message, place, f"fill in `msgstr[0]` to `msgstr[{needed - 1}]`")
    known = PLACEHOLDER.findall(f"{entry.msgid} {entry.msgid_plural}")
    for name in (name for form in forms for name in PLACEHOLDER.findall(form) if name not in known):
        message = f"nothing can be put in for {quoted(f'{{{name}}}')}, so this sentence is not used"
        hint = did_you_mean(f"{{{name}}}", dict.fromkeys(f"{{{each}}}" for each in known))
        yield warning("bad-translation", message, place, f"what stands in braces stays in English; {hint}")
