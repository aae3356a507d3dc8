"""The command `diff`."""

import json
import re
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence, Sized
from pathlib import Path

from kidsudoku import Campaign, Command, Console, Options, Problem, error, errors_in, load_campaign
from kidsudoku.wording import join_words, plural, printable, quoted

from .comparing import Change, compare

_COUNTED = {
    "added": "added",
    "removed": "removed",
    "moved": "moved",
    "retitled": "retitled",
    "puzzle": "with another puzzle",
    "theme": "with another theme",
    "level": "with another level",
}
_MOST_ROWS = 50
"""Even with the longest titles, this stays under the 65,536 characters of a comment on GitHub."""


def _configure(parser: ArgumentParser) -> None:
    for name in ("old", "new"):
        parser.add_argument(name, type=Path, metavar=name.upper(), help="a .pcd pack, or a campaign's folder")
    parser.add_argument(
        "--format",
        choices=("text", "json", "markdown"),
        default="text",
        help="text for people (the default), json for scripts, markdown for a pull request",
    )
    parser.add_argument("--root", type=Path, metavar="DIR", help="allow reading files anywhere in this wider folder")


def _load(path: Path, root: Path | None) -> Campaign:
    if path.suffix.lower() in (".pcd", ".dat") and not path.exists():
        hint = "to compare with a release, keep a copy of its build/campaign.pcd"
        raise Problem(error("cannot-compare", f"there is no pack called {quoted(path)}", hint=hint))
    if path.suffix.lower() == ".json" and path.is_file():
        hint = "give the campaign.pcd of that build, or make a folder of this file with `ks-build import`"
        raise Problem(error("cannot-compare", f"{quoted(path)} is neither a pack nor a campaign's folder", hint=hint))
    try:
        campaign, diagnostics = load_campaign(path, Options(root=root))
        # A released pack cannot be mended, and an unsolved stage of it can still be compared.
        if path.suffix.lower() not in (".pcd", ".dat") and (errors := errors_in(diagnostics)):
            raise Problem(*errors)
    except Problem as problem:
        which = error("cannot-compare", f"{quoted(path)} cannot be compared, for the reason above")
        raise type(problem)(*problem.diagnostics, which) from problem
    return campaign


def _diff(arguments: Namespace, console: Console) -> int:
    changes, other = compare(_load(arguments.old, arguments.root), _load(arguments.new, arguments.root))
    if arguments.format == "json":
        console.print(json.dumps({"changes": changes} | ({"other": other} if other else {})))
    else:
        console.print("\n".join((_text if arguments.format == "text" else _markdown)(changes, other)))
    return 0


def _text(changes: Sequence[Change], other: Mapping[str, Sized]) -> Iterator[str]:
    for change in changes:
        yield printable(f"{_stage(change, quoted)} (id {change['id']}): {_what(change, quoted)}")
    yield _summary(changes, other)


def _markdown(changes: Sequence[Change], other: Mapping[str, Sized]) -> Iterator[str]:
    yield f"### Stages\n\n{_summary(changes, other)}"
    if changes:
        yield "\n| Stage | Id | Change |\n|---|--:|---|"
    for change in changes[:_MOST_ROWS]:
        yield f"| {_stage(change, _as_code)} | {change['id']} | {_what(change, _as_code)} |"
    if len(changes) > _MOST_ROWS:
        yield f"\nAnd {plural(len(changes) - _MOST_ROWS, 'more change')}; `ks-build diff` lists them all."


def _as_code(text: str) -> str:
    """As code, an author's text is no link or picture, and mentions nobody."""
    shown = printable(quoted(text)[1:-1])
    if re.search(r"[`|\\<>&]", shown):
        return "<code>" + re.sub(r"[!-/:-@\[-`{-~]", lambda char: f"&#{ord(char[0])};", shown) + "</code>"
    return f"`{shown}`"


def _summary(changes: Sequence[Change], other: Mapping[str, Sized]) -> str:
    counts = Counter(change["change"] for change in changes)
    parts = [f"{plural(counts[kind], 'stage')} {words}" for kind, words in _COUNTED.items() if counts[kind]]
    parts += [f"{plural(len(ids), 'stage')} with a change to {quoted(key)}" for key, ids in other.items()]
    return f"{join_words(parts)}." if parts else "No stage has changed."


def _stage(change: Change, show: Callable[[str], str]) -> str:
    number = f"{'Old stage' if change['change'] == 'removed' else 'Stage'} {change['number']}"
    return f"{number} {show(change['title'])}" if change["title"] else number


def _what(change: Change, show: Callable[[str], str]) -> str:
    old, new = change.get("old"), change.get("new")
    match change["change"]:
        case "moved":
            return f"moved from place {old}" if old != new else "moved among its neighbours"
        case "retitled":
            return f"retitled from {show(old)}" if old else "given a title"
        case "puzzle" if "old_id" in change:
            return f"another puzzle, and so another id; write `id: {change['old_id']}` to keep players' progress"
        case "puzzle":
            return "another puzzle"
        case "theme":
            return f"theme {show(str(old))} is now {show(str(new))}"
        case "level":
            return f"level {old or 'unknown'} is now {new or 'unknown'}"
    return str(change["change"])


DIFF = Command("diff", "list the stages that differ between two packs or projects", _configure, _diff)
