"""The page on a static host: installed, offline and updated."""

import shutil

import pytest
from playwright.sync_api import expect

from hosting import static_host, wait_until_kept, wake
from playing import cell, put, shown
from support import FOUR, ONE_ROW
from tiers import breadth


@pytest.fixture
def host(tmp_path):
    with static_host(tmp_path / "site") as host:
        yield host


@pytest.fixture
def upload(host, project):
    def upload(title, folder="zoo"):
        files = {"campaign.yaml": f"title: {title}\nprogress_id: {folder}", "stages/a.yaml": f"{FOUR}---\n{ONE_ROW}"}
        project.write(files).packed()
        shutil.copytree(project / "build/web", host.folder / folder, dirs_exist_ok=True)
        return f"{host.address}/{folder}/"

    return upload


def visit(page, address):
    page.goto("about:blank")
    page.goto(address)
    return page.title()


def test_it_installs_plays_offline_and_takes_a_new_build_between_stages(page, host, upload):
    address = upload("One")
    page.goto(address)
    wait_until_kept(page, "One")
    browser = page.context.new_cdp_session(page)
    manifest = browser.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["id"]) == ([], f"{address}index.html")
    faults = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in faults} <= {"in-incognito"}
    expect(page.locator("[rel=apple-touch-icon]")).to_have_attribute("href", f"{address}home-screen-apple.png")

    host.trouble = "down"
    assert visit(page, f"{address}?from=mail") == visit(page, f"{address}index.html") == "One"
    page.locator("a.stage").first.tap()
    put(page, 1, 2)

    host.trouble = None
    upload("Two")
    wake(page)
    wait_until_kept(page, "Two")
    put(page, 3, 4)
    assert (page.title(), shown(page)[:4]) == ("One", "1234")
    page.locator("#to-map").tap()
    expect(page).to_have_title("Two")
    page.locator("a.stage").first.tap()
    expect(cell(page, 3)).to_have_text("4")

    upload("Three")
    page.reload()
    assert (page.title(), shown(page)[:4]) == ("Three", "1234")


@breadth
def test_a_bad_network_or_a_broken_upload_never_costs_the_copy(page, host, upload):
    host.hides_index = True
    address = upload("One")
    page.goto(address)
    wait_until_kept(page, "One")
    upload("Two")
    for host.trouble in (503, 403):
        assert visit(page, address) == "One"
    host.trouble = 200
    assert visit(page, f"{address}?uncached") == "Error response"
    host.trouble = "down"
    assert visit(page, address) == "One"

    whole = (host.folder / "zoo/index.html").read_bytes()
    for length in (0, len(whole) // 2):
        (host.folder / "zoo/index.html").write_bytes(whole[:length])
        host.trouble = None
        assert visit(page, address) == "One"

    host.is_flowing.clear()
    upload("Two")
    assert visit(page, address) == "One"
    host.is_flowing.set()
    expect(page).to_have_title("Two", timeout=20_000)


@breadth
def test_campaigns_share_a_site_and_each_leaves_when_it_is_gone(page, host, upload):
    outer, inner = upload("Outer"), upload("Inner", "zoo/more")
    page.goto(outer)
    wait_until_kept(page, "Outer")
    page.goto(inner)
    wait_until_kept(page, "Inner", "Outer")
    host.trouble = "down"
    assert [visit(page, address) for address in (outer, inner)] == ["Outer", "Inner"]

    shutil.rmtree(host.folder / "zoo")
    host.trouble = None
    assert page.goto(f"{inner}index.html").status == 404
    wait_until_kept(page, "Outer")
    # So it is when a preview comes to use the port of a server that a campaign was once tried on.
    (host.folder / "zoo").mkdir()
    (host.folder / "zoo/index.html").write_text("<title>Something else</title>")
    assert visit(page, outer) == "Something else"
    wait_until_kept(page)
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []


@breadth
def test_a_page_without_files_of_its_own_plays_and_installs_nothing(page, host, upload):
    upload("Zoo")
    (host.folder / "alone").mkdir()
    for path in ("alone/index.html", "zoo/other.html"):
        shutil.copy(host.folder / "zoo/index.html", host.folder / path)
        with page.expect_response("**/home-screen.webmanifest"):
            page.goto(f"{host.address}/{path}")
        page.locator("a.stage").first.tap()
        expect(cell(page, 0)).to_have_text("1")
        assert page.locator("[rel=manifest]").count() == 0
    (host.folder / "preview.html").write_text('<iframe src="zoo/" width="700" height="900"></iframe>')
    host.asked.clear()
    page.goto(f"{host.address}/preview.html")
    page.frame_locator("iframe").locator("a.stage").first.tap()
    assert [path for path in host.asked if path.startswith("/zoo")] == ["/zoo/"]
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
