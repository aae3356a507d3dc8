"""Brings the catalogues up to date with the sentences in the source. `make words` runs this."""

import re
from collections.abc import Iterator
from pathlib import Path

import polib
from babel.messages.extract import extract_from_file
from babel.messages.plurals import get_plural
from kidsudoku_plugins.studio.art.ready_sets import picture_names

from kidsudoku.sudoku import STEP_SENTENCES
from kidsudoku.words import LANGUAGES, our_catalogue_file

ROOT = Path(__file__).parent.parent
_METHODS = {".py": "python", ".js": "javascript"}
_KEYWORDS = {"t": None, "tParts": None, "translatable": None, "tn": (1, 2)}
_SYMBOL_ADVICE = "Each {symbol} is shown as a picture or a digit, so it takes no article and no ending."
_CHANGE_ADVICE = "Names a change, as the {what} of “Undo: {what}” and “Undone: {what}”. A noun phrase suits."

Found = tuple[str | tuple[str, ...], str, str]
"""A sentence, or its singular and plural; its file; and a comment for translators."""


def template() -> polib.POFile:
    """Return every sentence of the product as it is now."""
    entries: dict[str, polib.POEntry] = {}
    for sentence, file, comment in (*_in_tables(), *_in_source()):
        one, *several = (sentence,) if isinstance(sentence, str) else sentence
        entry = entries.setdefault(one, polib.POEntry(msgid=one))
        if several:
            entry.msgid_plural, entry.msgstr_plural = several[0], {0: "", 1: ""}
        if (file, "") not in entry.occurrences:
            entry.occurrences.append((file, ""))
        entry.comment = entry.comment or comment or _usual_advice(one)
    found = _new_catalogue("en")
    found.extend(entries.values())
    return found


def _usual_advice(sentence: str) -> str:
    return (
        _SYMBOL_ADVICE
        if "{symbol}" in sentence
        else _CHANGE_ADVICE
        if re.match("(?!nothing)[a-z]+ing ", sentence)
        else ""
    )


def _in_tables() -> Iterator[Found]:
    for sentence in STEP_SENTENCES.values():
        yield sentence, "pipeline/kidsudoku/sudoku/grading/steps.py", ""
    for name, picture in picture_names().items():
        yield name, "pictures", f"The name of a picture, as one would say it to a small child: {picture}"


def _in_source() -> Iterator[Found]:
    paths = (path for top in ("pipeline", "plugins") for path in (ROOT / top).rglob("*") if path.suffix in _METHODS)
    for path in sorted(paths, key=Path.as_posix):
        options = {"encoding": "utf-8", "template_string": True, "parse_template_string": True, "jsx": False}
        found = extract_from_file(_METHODS[path.suffix], path, _KEYWORDS, ["Translators:"], options, True)
        for _, sentence, comments, _ in found:
            yield sentence, path.relative_to(ROOT).as_posix(), " ".join(comments)


def _new_catalogue(tag: str) -> polib.POFile:
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.header = (
        "Kid Sudoku's sentences." if tag == "en" else f"Kid Sudoku in {LANGUAGES[tag]}. Model-translated."
    )
    catalogue.metadata = {
        "Project-Id-Version": "Kid Sudoku",
        "Language": tag,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": get_plural(tag).plural_forms,
    }
    return catalogue


def update(tag: str, sentences: polib.POFile) -> polib.POFile:
    """Keep each translation that is still needed, in the template's order."""
    path, catalogue = our_catalogue_file(tag), _new_catalogue(tag)
    old = {(entry.msgid, entry.msgid_plural): entry for entry in polib.pofile(path)} if path.exists() else {}
    for entry in sentences:
        forms = dict.fromkeys(range(get_plural(tag).num_plurals), "") if entry.msgid_plural else {}
        empty = polib.POEntry(msgid=entry.msgid, msgid_plural=entry.msgid_plural, msgstr_plural=forms)
        kept = old.get((entry.msgid, entry.msgid_plural), empty)
        kept.comment, kept.occurrences = entry.comment, entry.occurrences
        catalogue.append(kept)
    return catalogue


def main() -> None:
    sentences = template()
    for tag in LANGUAGES:
        catalogue = sentences if tag == "en" else update(tag, sentences)
        our_catalogue_file(tag).write_bytes(str(catalogue).encode())
        if tag != "en":
            print(f"{tag}: {len(catalogue.untranslated_entries())} of {len(catalogue)} sentences to translate")


if __name__ == "__main__":
    main()
