"""A campaign on a tablet, installed from a server that stands behind a proxy, in a folder."""

import pytest
from playwright.sync_api import expect

from hosting import wait_until_kept, wake
from playing import put
from servers import Store, free_ports, nginx, pack, publish
from support import atlas_files
from tiers import breadth

FILES = ("play", "home-screen.webmanifest", "offline-worker.js", "home-screen-apple.png", "home-screen-maskable.png")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    store, (port,) = Store.in_folder(tmp_path_factory.mktemp("playing")), free_ports(1)
    with store.serving("--public-url", f"http://127.0.0.1:{port}/puzzles") as api:
        api.store, (api.owner,) = store, store.tokens("one")
        api.online = lambda: nginx(port, f"location /puzzles/ {{ proxy_pass {api.site}/; }}")
        yield api


@breadth
def test_it_plays_offline_follows_new_versions_and_leaves_when_taken_down(site, page):
    first = publish(site, site.owner, pack("One"))
    path, play = f"/campaigns/{first['id']}", f"{first['url']}/play"
    with site.online():
        page.goto(first["url"])
        page.get_by_role("link", name="Play One").tap()
        page.wait_for_url(play)
        wait_until_kept(page, "One")
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], play)

    assert "script-src 'sha256-" in page.reload().headers["content-security-policy"]
    page.locator("a.stage").tap()
    put(page, 1, 2)
    page.locator("#to-map").tap()

    publish(site, site.owner, pack("Two"), f"{path}/versions")
    with site.online():
        wake(page)
        expect(page).to_have_title("Two", timeout=20_000)
        expect(page.locator(".stage.done")).to_have_count(1)
        page.goto(f"{play}?version=1")
        wait_until_kept(page, "One", "Two")
    page.reload()
    assert page.title() == "One"

    with site.online():
        assert site.delete(f"{path}/versions/1", headers=site.owner).is_success
        assert page.reload().status == 404
        wait_until_kept(page, "Two")
        assert site.store.run("takedown", first["id"])[0] == 0
        assert page.goto(play).status == 404
        wait_until_kept(page)


def test_each_file_is_of_its_version_and_goes_with_it(site):
    path = "/campaigns/" + publish(site, site.owner, pack("Plain"))["id"]
    publish(site, site.owner, pack("Painted", atlas_files("zoo")), f"{path}/versions")
    folder = f"{site.site}{path}"
    old, new = (site.get(f"{folder}/home-screen.webmanifest{query}") for query in ("?version=1", ""))
    assert new.headers["content-type"] == "application/manifest+json"
    assert site.get(new.url, headers={"If-None-Match": new.headers["etag"]}).status_code == 304
    found = [(each.json()["name"], each.json()["start_url"]) for each in (old, new)]
    assert found == [("Plain", "play?version=1"), ("Painted", "play")]
    icons = [site.get(f"{folder}/{icon['src']}").content for each in (old, new) for icon in each.json()["icons"]]
    assert [icon[1:4] for icon in set(icons)] == [b"PNG"] * 8
    assert site.get(f"{folder}/nothing.png").status_code == 404

    assert [site.get(f"{folder}/{name}").headers["cache-control"] for name in FILES] == ["no-cache"] * len(FILES)
    assert site.delete(path, headers=site.owner).is_success
    assert [site.get(f"{folder}/{name}").status_code for name in FILES] == [404] * len(FILES)
