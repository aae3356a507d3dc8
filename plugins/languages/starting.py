"""What `ks-build language` does."""

from argparse import ArgumentTypeError
from collections.abc import Mapping
from pathlib import Path

import polib

from kidsudoku import Artifact, Console, Problem, RuleKind, create_files, error, require_campaign_file, rule_kinds
from kidsudoku.wording import quoted
from kidsudoku.words import LANGUAGES, closest_language, language_tag, our_catalogue_file

from .own_catalogues import FOLDER

_ADVICE = """\
Write your words between the quotes of each msgstr. Where you leave one empty, ours are used.
What stands in braces, such as {symbol}, is filled in later: keep it as it is, wherever your sentence needs it."""
_STUDIO = "plugins/studio/"


def start_catalogue(project: Path, code: str, console: Console) -> None:
    tag = language_tag(code)
    if tag is None:
        raise ArgumentTypeError(f"{quoted(code)} is not the code of a language, such as it or pt-BR")
    require_campaign_file(project)
    path = f"{FOLDER}/{tag}.po"
    if (project / path).exists():
        raise Problem(
            error("in-the-way", f"{quoted(path)} is there already", hint="nothing was changed; edit that file")
        )
    create_files(project, [Artifact(path, str(_empty_catalogue(tag, rule_kinds(project))).encode())])
    console.print(f"Made {path}. Fill it in with a text editor, or with a program for .po files such as Poedit.")
    if not closest_language(tag, LANGUAGES):
        console.print(f"To use it, write `language: {tag}` or `languages: [{tag}]` in campaign.yaml.")


def _empty_catalogue(tag: str, kinds: Mapping[str, RuleKind]) -> polib.POFile:
    """Our own translations are only shown, so that a later correction of ours still reaches the project."""
    ours = polib.pofile(our_catalogue_file(tag))
    own = polib.POFile(wrapwidth=0)
    own.header = _ADVICE
    own.metadata = {**ours.metadata, "Language": tag.replace("-", "_")}
    for entry in ours:
        if not all(file.startswith(_STUDIO) for file, _ in entry.occurrences):
            entry.tcomment = "\n".join(filter(None, [entry.msgstr, *entry.msgstr_plural.values()]))
            entry.msgstr, entry.msgstr_plural = "", dict.fromkeys(entry.msgstr_plural, "")
            entry.occurrences = []
            own.append(entry)
    for kind in kinds.values():
        for text in (kind.title, kind.sentence):
            if text and not own.find(text):
                own.append(polib.POEntry(msgid=text, comment=f"of the rule {kind.name}, which a plugin brings."))
    return own
