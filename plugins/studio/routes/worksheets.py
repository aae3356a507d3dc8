"""A class's worksheets. The list lives in the tab, and reaches the disk only when the teacher keeps it."""

import base64
from dataclasses import asdict, replace
from typing import Any

from kidsudoku import MAX_PUPILS, Problem, Pupil, error, read_class_list, render, warning
from kidsudoku.words import translatable

from ..handout.class_list import FILE, keep_list, kept_list
from ..handout.outputs import sound_snapshot
from ..problem_view import problem_view
from .calls import Call, route


def _listed(call: Call, data: bytes, name: str) -> dict[str, Any]:
    pupils, diagnostics = read_class_list(data, name, call.session.snapshot().campaign)
    # The page marks an unknown group in its row, for as long as it is one.
    shown = [each for each in diagnostics if each.code not in ("unknown-group", "unknown-language")]
    if any(each.code == "unknown-language" for each in diagnostics):
        # A class can have a dozen home languages, and the page has no place to write a language's code.
        message = translatable("Kid Sudoku does not have every language in this list. Those pupils get the campaign's.")
        shown.append(warning("unknown-language", message))
    problems = [*map(problem_view, shown)]
    return {"pupils": [*map(asdict, pupils)], "problems": problems}


def _kept(call: Call) -> dict[str, Any]:
    data, version = kept_list(call.session.folder)
    try:
        listed = _listed(call, data, FILE) if version else {"pupils": [], "problems": []}
    except Problem as problem:
        listed = {"pupils": [], "problems": [*map(problem_view, problem.diagnostics)]}
    return {**listed, "version": version, "file": FILE}


def _pupils(call: Call) -> list[Pupil]:
    rows = call.json["pupils"]
    if len(rows) > MAX_PUPILS:
        raise Problem(error("too-large", f"this list has more than {MAX_PUPILS} pupils, which is the limit"))
    return [Pupil(*(" ".join(row[key].split()) for key in ("name", "group", "language"))) for row in rows]


def _keep(call: Call) -> dict[str, str]:
    with call.session.lock:
        return {"version": keep_list(call.session.folder, _pupils(call), call.json["seen"])}


def _make(call: Call) -> dict[str, Any]:
    campaign, chapter, pupils = sound_snapshot(call.session).campaign, call.json["chapter"], _pupils(call)
    if not pupils:
        raise ValueError("there are no pupils")
    stages = tuple(stage for stage in campaign.stages if chapter in ("", stage.chapter))
    artifacts, diagnostics = render(
        replace(campaign, stages=stages), "book", project=call.session.folder, pupils=pupils
    )
    return {
        "files": {each.path: base64.b64encode(each.content).decode() for each in artifacts if ".pdf" in each.path},
        "problems": [*map(problem_view, diagnostics)],
    }


ROUTES = [
    route("POST", "/worksheets", _make),
    route("POST", "/class/read", lambda call: _listed(call, call.body, call["name"])),
    route("GET", "/class", _kept),
    route("POST", "/class", _keep),
]
