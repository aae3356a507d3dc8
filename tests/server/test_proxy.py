"""Behind a real nginx."""

import httpx
import pytest
from playwright.sync_api import expect

from servers import Store, free_ports, nginx, token_in
from support import ONE_ROW, atlas_files
from tiers import breadth


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    store, (port,) = Store.in_folder(tmp_path_factory.mktemp("proxied")), free_ports(1)
    front = f"http://127.0.0.1:{port}"
    with store.serving("--public-url", f"{front}/puzzles/") as api:
        locations = [
            f"location /puzzles/ {{ proxy_pass {api.site}/; client_max_body_size 20m; }}",
            f"location /small/ {{ proxy_pass {api.site}/; client_max_body_size 100; }}",
            "location /anything/ { return 200 '{}'; }",
            "location /private/ { return 302 /sign-in; }",
            *(f"location ~ ^/moved{code}/(.*) {{ return {code} /puzzles/$1; }}" for code in (301, 308)),
        ]
        with nginx(port, " ".join(locations)):
            yield front, token_in(*store.tokens("one"))


@pytest.fixture
def front(proxy, project, monkeypatch):
    project.write({"campaign.yaml": "title: Zoo\ntheme: zoo", "stages/a.yaml": ONE_ROW, **atlas_files("zoo")})
    monkeypatch.setenv("KS_TOKEN", proxy[1])
    return proxy[0]


@breadth
def test_every_link_leads_through_the_proxy(front, ks, project, page):
    link = ks("publish", project, "--server", f"{front}/puzzles").out.split()[-1]
    assert link == f"{front}/puzzles/campaigns/{project.packed().id}"
    assert ks("get", link, "--out", "copy").status == 0
    answers = []
    page.on("response", lambda response: answers.append((response.url, response.status)))
    page.goto(f"{front}/puzzles/")
    page.get_by_role("link", name="Zoo", exact=True).click()
    expect(page.locator("code")).to_have_text(f"ks-build get {link}")
    page.get_by_role("link", name="Play").click()
    expect(page.locator(".stage")).to_have_count(1)
    assert [each for each in answers if each[1] >= 400 and "favicon" not in each[0]] == []
    with httpx.Client(trust_env=False) as http:
        assert http.get(f"{front}/puzzles/themes/").headers["location"] == f"{front}/puzzles/themes"
        assert http.get(f"{front}/puzzles/api/v1/themes/none").json()["detail"] == "there is no such theme"
        assert http.head(link).status_code == 200


@pytest.mark.parametrize(
    ("folder", "words"),
    [
        ("small", "client_max_body_size"),
        ("moved301", "--server {}/puzzles"),
        ("moved308", "--server {}/puzzles"),
        ("private", "{}/sign-in"),
        ("anything", "does not answer as a Kid Sudoku server"),
    ],
)
def test_what_the_proxy_did_to_an_upload_is_named(front, ks, project, folder, words):
    ran = ks("publish", project, "--server", f"{front}/{folder}")
    assert (ran.status > 0, words.format(front) in ran.err, "Published" in ran.out) == (True, True, False)


@pytest.mark.parametrize("folder", ["anything", "moved301", "private"])
def test_no_strangers_answer_is_taken_for_a_withdrawal(front, ks, folder):
    campaign = "00000000-0000-4000-8000-000000000000"
    for words in (["--id", campaign], ["--id", campaign, "--version", 1], ["--theme", "zoo"]):
        ran = ks("withdraw", *words, "--server", f"{front}/{folder}")
        assert (ran.status, ran.out) == (3, "")
