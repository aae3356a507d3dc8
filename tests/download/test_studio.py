"""The studio of the download, from a double click."""

import io
import shutil
import subprocess
from pathlib import PureWindowsPath

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from downloads import STUDIO, eventually
from studios import Author
from support import ONE_ROW, ROOT
from systems import not_on_windows


def test_from_a_double_click_to_a_book_with_a_photo_and_emoji(download, page):
    with download.studio() as studio:
        author = Author(page, studio)
        page.goto(studio.url)
        author.field("Title").fill("Année 2")
        author.choose("4–5")
        author.choose("My photos")
        author.press("Make my campaign")
        author.give("Add photos", {"IMG_0001.HEIC": (ROOT / "tests/fixtures/with-position.heic").read_bytes()})
        author.sees("needs 3 more pictures")
        author.press("Fill up with emoji")
        expect(page.locator(".picture")).to_have_count(4)
        author.go("Try it")
        page.frame_locator("iframe").locator(".stage").first.click()
        expect(page.frame_locator("iframe").locator(".cell")).to_have_count(3)
        author.go("Hand out")
        book = PdfReader(io.BytesIO(author.download("Download the book")))
        assert "Année 2" in book.pages[0].extract_text() and book.pages[1].images
        author.press("Start sharing")
        page.locator("img.code").evaluate("image => image.decode()")
        assert PureWindowsPath(author.folder()).parts[-3:-1] == ("Documents", "Kid Sudoku")

        author.press("Close the studio")
        author.sees("Tablets will no longer")
        author.press("Close the studio")
        author.sees("The studio is closed")
        assert studio.process.wait(60) == 0
    with download.studio() as studio:
        assert "Année 2" in [each["title"] for each in studio.get("library").json()["campaigns"]]


def test_a_second_double_click_leads_to_the_same_studio(download):
    with download.studio() as studio:
        before = len(download.shown())
        with download.double_click() as second:
            assert second.wait(120) == 0
        assert eventually(lambda: download.shown()[before:]) == [studio.url]


@not_on_windows("the server needs POSIX")
def test_a_campaign_is_published(download, project, tmp_path):
    from servers import Store, titles, token_in

    store = Store.in_folder(tmp_path / "store")
    folder = download.path(project.write({"stages/a.yaml": ONE_ROW}).path)
    with store.serving() as server, download.studio() as studio:
        opened = studio.post("library/open", json={"folder": folder}).json()["id"]
        wish = {"command": "publish", "server": server.site, "token": token_in(*store.tokens("a")), "asNew": False}
        answer = studio.post(f"campaigns/{opened}/publish", json=wish)
        assert titles(server) == ["Zoo"], answer.text


@pytest.mark.skipif(not shutil.which("xdotool"), reason="it takes xdotool to see a window")
def test_a_failure_to_start_is_shown_until_it_is_dismissed(download, tmp_path):
    def windows():
        search = ["xdotool", "search", "--onlyvisible", "--name", f"^{STUDIO}$"]
        return subprocess.run(search, capture_output=True, text=True).stdout.split()

    with download.double_click(dropped=tmp_path) as process:
        (box,) = eventually(windows)
        assert process.poll() is None
        subprocess.run(["xdotool", "mousemove", "--window", box, "20", "20", "windowfocus", box, "key", "Return"])
        assert process.wait(60) != 0
