"""The files languages/CODE.po of a project."""

from collections.abc import Iterator
from functools import cache

from kidsudoku import Campaign, Context, Diagnostic, Place, Problem, Resource, error, note
from kidsudoku.formats import decode_text
from kidsudoku.wording import quoted
from kidsudoku.words import MAX_CATALOGUE_BYTES, catalogue_name, catalogue_sentences, language_tag, our_catalogue_file

FOLDER = "languages"
_MOST_SLIPS_SOUGHT = 20


def own_catalogues(campaign: Campaign, context: Context) -> Iterator[Resource | Diagnostic]:
    for name in sorted({f"{language_tag(each) or 'en'}.po" for each in (campaign.language, *campaign.languages)}):
        if context.exists(name):
            message = f"this file is not read, because it is not in the folder {FOLDER}/"
            yield note("ignored-file", message, Place(name), "move it there, if it has words for the page or the book")
    files: dict[str, str] = {}
    of_rules = tuple(text for kind in context.rule_kinds.values() for text in (kind.title, kind.sentence))
    for name in context.list(FOLDER):
        stem, _, ending = name.partition(".")
        path, tag = f"{FOLDER}/{name}", language_tag(stem)
        if ending.lower() != "po" or not tag:
            if ending.lower().startswith("po"):
                message = "this file is not read, because it is not named after the code of a language"
                yield note("ignored-file", message, Place(path), "name it like it.po or pt-BR.po")
        elif files.setdefault(tag, name) != name:
            yield error("bad-translation", f"{quoted(files[tag])} is for the same language", Place(path), "keep one")
        else:
            try:
                text = decode_text(context.read(path, limit=MAX_CATALOGUE_BYTES), path)
                yield from context.map(check_catalogue, [(text, path, tag, of_rules)], "Reading")[0]
                yield Resource(catalogue_name(tag), text.encode())
            except Problem as problem:
                yield from problem.diagnostics


def check_catalogue(job: tuple[str, str, str, tuple[str, ...]]) -> list[Diagnostic]:
    text, path, tag, of_rules = job
    try:
        sentences, diagnostics = catalogue_sentences(text, path, tag)
    except Problem as problem:
        return [*problem.diagnostics]
    known = _our_sentences().union(of_rules)
    unknown = [sentence for sentence in sentences if sentence not in known]
    return [*diagnostics, *_slips(unknown[:_MOST_SLIPS_SOUGHT], known, text, path)]


def _slips(sentences: list[str], known: frozenset[str], text: str, path: str) -> Iterator[Diagnostic]:
    import difflib

    for sentence in sentences:
        nearest = difflib.get_close_matches(sentence[:300], known, n=1, cutoff=0.6)
        hint = f'did you mean msgid "{nearest[0]}"?' if nearest else "`ks-build language` writes all of ours"
        line = text.count("\n", 0, max(0, text.find(sentence[:40]))) + 1
        message = f"{quoted(sentence)} is not one of our sentences, so only a plugin can use it"
        yield note("unknown-sentence", message, Place(path, line), hint)


@cache
def _our_sentences() -> frozenset[str]:
    import polib

    return frozenset(entry.msgid for entry in polib.pofile(our_catalogue_file("en")))
