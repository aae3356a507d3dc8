"""Two authors, the client's commands, and a browser."""

import sys
from types import SimpleNamespace

import pytest
from kidsudoku_plugins.share.server.program import main
from playwright.sync_api import expect

from kidsudoku import set_campaign_keys
from servers import Store, free_ports
from support import FOUR, ONE_ROW, ProjectFolder, atlas_files
from tiers import breadth

TITLE = "<script>alert(1)</script> Zoo"


def test_one_author_publishes_and_a_second_reuses_the_art_and_the_puzzles(ks, page, tmp_path, monkeypatch):
    store, art = Store.in_folder(tmp_path / "data"), atlas_files("zoo")
    tokens = [header["Authorization"].split()[1] for header in store.tokens("one", "two")]
    first = ProjectFolder(tmp_path / "first").write({"stages/a.yaml": FOUR, **art})
    first.write({"campaign.yaml": f"# mine\ntitle: {TITLE}\nauthor: Class 1\ntheme: zoo # ours\n"})
    first.write({"themes/zoo/theme.yaml": "author: Class 1\nlicense: CC-BY-4.0\npictures: [cat, dog]"})
    second = ProjectFolder(tmp_path / "second").write(
        {"campaign.yaml": "title: Second\ntheme: zoo", "stages/a.yaml": ONE_ROW}
    )
    with store.serving() as api:
        monkeypatch.setenv("KS_SERVER", api.site)
        assert "KS_TOKEN" in ks("publish", first).err
        monkeypatch.setenv("KS_TOKEN", tokens[0])
        told, outcome = ks("publish", first).out.splitlines()
        assert "Keep that line" in told and "version 1" in outcome
        campaign_id = first.packed().id
        assert (first / "campaign.yaml").read_text().endswith(f"theme: zoo # ours\nid: {campaign_id}\n")
        assert "version 1" in ks("publish", first).out
        assert "version 2" in ks("publish", first.write({"stages/b.yaml": ONE_ROW})).out
        assert "/themes/" in ks("publish", first, "--theme", "zoo").out

        monkeypatch.setenv("KS_TOKEN", tokens[1])
        assert ks("get", ks("search", "--themes", "cat").out.split()[0], "--out", second).status == 0
        assert second.packed().theme_of().license == "CC-BY-4.0"
        url = ks("publish", second).out.split()[-1]
        blobs = [path.read_bytes() for path in (tmp_path / "data/blobs").iterdir()]
        assert sum(art["themes/zoo.png"] in blob for blob in blobs) == 1

        assert ks("get", ks("search", "zoo").out.split()[0], "--out", "copy").status == 0
        copy = ProjectFolder(tmp_path / "copy")
        assert (copy.build().ok, copy.outputs()["campaign.pcd"]) == (True, first.outputs()["campaign.pcd"])
        assert "--new" in ks("publish", copy).err
        assert ks("publish", copy, "--new").status == 0
        assert copy.packed().description == f'Based on "{TITLE}" by Class 1 ({campaign_id}).'
        assert copy.packed().id != campaign_id

        page.goto(api.site)
        expect(page.locator(".card h2")).to_have_text([TITLE, "Second", TITLE])
        assert "default-src 'none'" in page.goto(url).headers["content-security-policy"]
        expect(page.locator(".card img")).to_have_js_property("naturalWidth", 9 * 96)
        page.get_by_text("Play").click()
        page.locator(".stage").tap()
        page.reload()
        page.get_by_role("button", name="dog").tap()
        page.locator('[data-cell="1"]').tap()
        expect(page.locator("#message")).to_have_text("Well done!")

        (
            tmp_path
            / "data/blobs"
            / api.get(f"/themes/{ks('search', '--themes').out.split()[0]}/atlas.png").headers["ETag"].strip('"')
        ).write_bytes(b"x")
        assert ks("get", campaign_id, "--out", "damaged").status == 3
        assert not (tmp_path / "damaged").exists()


@breadth
def test_pictures_without_a_licence_are_asked_about_and_can_be_withdrawn(ks, project, tmp_path, monkeypatch):
    store = Store.in_folder(tmp_path / "data")
    owner, other = (header["Authorization"].split()[1] for header in store.tokens("one", "two"))
    project.write({"campaign.yaml": "title: Zoo\ntheme: zoo", "stages/a.yaml": FOUR, **atlas_files("zoo")})
    with store.serving() as api:
        monkeypatch.setenv("KS_TOKEN", owner)
        with monkeypatch.context() as terminal:
            terminal.setattr(sys, "stdin", SimpleNamespace(isatty=lambda: True, readline=lambda: "no\n"))
            assert ks("publish", project, "--server", api.site).status == 1
        assert api.get("/themes").json()["items"] == []

        ran = ks("publish", project, "--server", api.site)
        assert "see and copy the pictures of `zoo`" in ran.err
        link = ran.out.split()[-1]
        assert ks("get", link, "--out", "copy").status == 0
        monkeypatch.setenv("KS_TOKEN", other)
        assert ks("withdraw", "--id", link).status == 1
        assert len(api.get("/themes").json()["items"]) == 1
        monkeypatch.setenv("KS_TOKEN", owner)
        broken = ProjectFolder(tmp_path / "copy").write({"campaign.yaml": "title: ["})
        assert "--id" in ks("withdraw", broken, "--server", api.site).err
        assert ks("withdraw", project, "--server", api.site).status == 0
        assert api.get("/campaigns").json()["items"] == api.get("/themes").json()["items"] == []


def test_there_is_no_default_server_and_one_that_is_down_is_a_failure(ks, monkeypatch):
    monkeypatch.delenv("KS_SERVER", raising=False)
    assert ks("search").status == 2
    assert ks("search", "--server", f"http://127.0.0.1:{free_ports(1)[0]}").status == 3


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("title: A", "title: A\nid: new"),
        ("title: A\r\nplugins:\r\n  book:\r\n# end\r\n", "title: A\r\nplugins:\r\n  book:\r\nid: new\r\n# end\r\n"),
        ("id: 'old' # keep\ntitle: A\n", "id: new # keep\ntitle: A\n"),
        ("id:\ntitle: |\n  A\n", "id: new\ntitle: |\n  A\n"),
        ("title: |\n  A\n", "title: |\n  A\nid: new\n"),
        ("{title: A}", '{id: "new", title: A}'),
    ],
)
def test_the_id_is_written_without_disturbing_the_other_text(project, before, after):
    set_campaign_keys(project.write({"campaign.yaml": before.encode()}).path, {"id": "new"})
    assert (project / "campaign.yaml").read_bytes().decode() == after


def test_a_backup_of_a_mistyped_folder_fails(tmp_path):
    assert main(["backup", str(tmp_path / "backup"), "--data", str(tmp_path / "typo")]) == 1
    assert list(tmp_path.iterdir()) == []
