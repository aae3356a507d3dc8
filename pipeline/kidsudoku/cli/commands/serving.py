"""The preview of `ks-build watch --serve`: the outputs, news of each build, and for the author the solutions."""

import json
import mimetypes
from pathlib import Path
from typing import Any

from kidsudoku.browser import parts_folder
from kidsudoku.engine.build.report import Report
from kidsudoku.engine.files.digests import digest
from kidsudoku.engine.files.outputs import read_output
from kidsudoku.model import Campaign, Diagnostic
from kidsudoku.preview import News, shape_view, stage_view, steps_view, theme_view
from kidsudoku.preview.server import Reply, Visit

from ..output.diagnostic_text import Painter, diagnostic_lines

USUAL_PORT = 8000
_PAGE = "web/index.html"
_EMPTY_PAGE = (
    b'<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>Kid Sudoku</title>'
    b'<p style="margin: 45vh 1em 0; text-align: center; font: 20px system-ui, sans-serif">There is no page yet.</p>'
)
_OWN_FILES = Path(__file__).parent.with_name("preview")
_KINDS = {".js": "text/javascript", ".css": "text/css", ".html": "text/html; charset=utf-8"}
_SEVERITIES = ("error", "warning", "note")
_MOST_PROBLEMS = 50
_MAIN_OUTPUTS = ("book.pdf", "campaign.pcd")
_MOST_LINKS = 5


class Preview:
    def __init__(self, out: Path) -> None:
        self._out = out
        self._campaign = Campaign("")
        self._state: dict[str, Any] = {"outputs": []}
        self._for_author, self._for_players = News(), News()
        self._take_page()
        self.start_build()

    def start_build(self) -> None:
        self._for_author.publish({**self._state, "building": True})

    def announce(self, report: Report, campaign: Campaign | None, outputs: list[str], changed_id: int | None) -> None:
        if report.ok and campaign:
            self._campaign = campaign
        worst_first = sorted(report.diagnostics, key=lambda each: _SEVERITIES.index(each.severity))
        linked = [path for path in outputs if not path.startswith(("web/", "game/"))]
        self._state = {
            "ok": report.ok,
            "problems": [_problem_view(each) for each in worst_first[:_MOST_PROBLEMS]],
            "counts": {kind: sum(each.severity == kind for each in worst_first) for kind in _SEVERITIES},
            "outputs": sorted(linked, key=lambda path: path not in _MAIN_OUTPUTS)[:_MOST_LINKS],
            "changed": changed_id,
        }
        self._take_page()
        self._for_author.publish({**self._state, "building": False})

    def respond(self, visit: Visit) -> Reply | None:
        if visit.path in ("/", "/index.html", "/web/", f"/{_PAGE}"):
            return _file_reply(_OWN_FILES / ("author.html" if visit.is_local else "player.html"))
        if visit.path == "/.preview/page":
            return Reply(self._page, _KINDS[".html"])
        if visit.path == "/.preview/state":
            news = self._for_author if visit.is_local else self._for_players
            state = news.after(visit.query.get("after", ""), visit.client, wait="now" not in visit.query)
            return Reply(state, "application/json")
        for prefix, folder in (("/.preview/", _OWN_FILES), ("/.preview/parts/", parts_folder())):
            for file in folder.iterdir():
                if visit.path == prefix + file.name and file.suffix in (".js", ".css"):
                    return _file_reply(file)
        if visit.path == "/.preview/stages" and visit.is_local:
            return Reply(json.dumps(self._authors_view(visit.query.get("id", ""))).encode(), "application/json")
        if (content := read_output(self._out, visit.path[1:])) is None:
            return None
        return Reply(content, mimetypes.guess_type(visit.path)[0] or "application/octet-stream")

    def _take_page(self) -> None:
        """Keep the page, so that the one served is the one that the tabs were told of."""
        self._page = read_output(self._out, _PAGE) or _EMPTY_PAGE
        page_digest = digest(self._page)
        self._state |= {"page": page_digest, "has_page": self._page != _EMPTY_PAGE}
        self._for_players.publish({"page": page_digest})

    def _authors_view(self, stage_id: str) -> dict[str, Any]:
        campaign = self._campaign
        view: dict[str, Any] = {"stages": [stage_view(stage) for stage in campaign.stages]}
        if stage := next((each for each in campaign.stages if str(each.id) == stage_id), None):
            theme = theme_view(campaign.theme_of(stage))
            view |= {"theme": theme, "look": shape_view(stage.shape), "steps": steps_view(stage)}
        return view


def _file_reply(file: Path) -> Reply:
    return Reply(file.read_bytes(), _KINDS[file.suffix])


def _problem_view(diagnostic: Diagnostic) -> dict[str, str]:
    return {
        "severity": diagnostic.severity,
        "text": "\n".join(diagnostic_lines(diagnostic, Painter(False))),
        # It is the same problem when an edit above it has moved it to another line.
        "gist": f"{diagnostic.place.file} {diagnostic.severity} {diagnostic.message}",
    }
