"""Release 0.1 runs beside this one, and gives the expected values. `.ci/promises` installs it and runs this file."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

import pytest
from playwright.sync_api import expect

from playing import address_of, put, shown, tap_when_ready
from servers import Store
from support import FOUR, ONE_ROW, ProjectFolder, all_shapes, visible_files
from surface import FIXTURES

INSTALLED = Path(os.environ["KS_OLD_RELEASE"])
EXAMPLES = INSTALLED / "source/projects"


@dataclass
class Release:
    programs: Path

    def run(self, program, *words, status=0, typed="", cwd=INSTALLED, **variables):
        """Return all that it printed."""
        ours = {key: value for key, value in os.environ.items() if not key.startswith("KS_")}
        ran = subprocess.run(
            [self.programs / program, *map(str, words)],
            input=typed,
            cwd=cwd,
            env={**ours, "PYTHONPATH": str(INSTALLED / "plugins"), "NO_PROXY": "127.0.0.1", **variables},
            capture_output=True,
            text=True,
        )
        assert ran.returncode == status, ran.stdout + ran.stderr
        return ran.stderr + ran.stdout

    def ks(self, *words, **options):
        return self.run("ks-build", *words, **options)

    def reads(self, *paths):
        return json.loads(self.run("python", Path(__file__).with_name("describe.py"), *paths))


old, new = Release(INSTALLED / "venv/bin"), Release(Path(sys.executable).parent)


def copy_of(source, folder):
    return ProjectFolder(shutil.copytree(source, folder / source.name))


def wishes():
    """Every board, and on some every level, symmetry and way to ask for clues."""
    entries = [{"box": "{}x{}".format(*each.box), "size": "{}x{}".format(*each.size)} for each in all_shapes()]
    entries = [entry | {"generate": {"count": 2}} for entry in entries]
    for seed, size in enumerate(["6x6", "8x8", "9x9"], start=1):
        keys = [{"difficulty": level} for level in ("starter", "easy", "normal", "hard", "evil")]
        keys += [{"symmetry": symmetry} for symmetry in ("rotational", "mirror", "diagonal")]
        keys += [{"clues": 32}, {"clues": {"from": 34, "to": 30}}]
        entries += [{"size": size, "generate": {"count": 3, "seed": seed, **each}} for each in keys]
    entries.append({"size": "4x4", "unique": False, "generate": {"clues": 2}})
    return json.dumps({"title": "Wishes", "seed": 4711, "stages": entries})


def without(key, described):
    return {name: value for name, value in described.items() if name != key}


def test_these_are_two_releases():
    assert " 0.1" in old.ks("--version")
    assert " 0.1" not in new.ks("--version")


@pytest.fixture(scope="module")
def projects(tmp_path_factory):
    """Built by the old release, whose outputs are then copied to `released` beside each."""
    folder = tmp_path_factory.mktemp("projects")
    sources = [EXAMPLES / name for name in ("first-steps", "sea-and-garden", "gentle-curve")]
    for source in [*sources, EXAMPLES / "checklist-plugin/example", FIXTURES / "release-0.1/project"]:
        copy_of(source, folder / source.name)
    old.ks("new", folder / "starter/starter")
    ProjectFolder(folder / "wishes/wishes").write({"campaign.yaml": wishes()})
    paths = sorted(folder.glob("*/*"))
    for path in paths:
        old.ks(path)
        shutil.copytree(path / "build", path.with_name("released"))
    return paths


def test_its_packs_open_whole(projects):
    names = ("campaign.pcd", "game/data/campaign.dat")
    packs = [path.with_name("released") / name for path in projects for name in names]
    expected = old.reads(*packs)
    assert all(each["stages"] and not each["errors"] for each in expected)
    assert new.reads(*packs) == expected


def test_its_projects_give_the_same_puzzles_and_ids(projects):
    """They are built over the old cache and outputs, as after an upgrade. The old release reads the new packs."""
    for path in projects:
        new.ks(path)
        new.ks("check", path, "--against", path.with_name("released") / "campaign.pcd")
        before, now = visible_files(path.with_name("released")), visible_files(path / "build")
        assert before.keys() <= now.keys()
        assert before["web/index.html"] != now["web/index.html"]
        assert before["game/data/campaign.dat"] == now["game/data/campaign.dat"], path.name
        before, now = old.reads(path.with_name("released") / "campaign.pcd", path / "build/campaign.pcd")
        assert without("resources", now) == without("resources", before), path.name


@pytest.mark.parametrize("board", [["9", "9"], ["4", "6", "--box", "2x3"], ["puzzle.txt"]], ids=" ".join)
def test_its_saved_games_open_whole(tmp_path, board):
    """Each release opens the game, and saves it at every point of its undo and redo stacks."""
    (tmp_path / "puzzle.txt").write_text("1.3..4.....3..2.")
    old.run("ks-play", *board, typed="m 122\nr 414\nm 144\ne 12\nm 213\nz\nz\ns game\n", cwd=tmp_path)
    saved = []
    for name, release in (("old", old), ("new", new)):
        (tmp_path / name).mkdir()
        typed = "".join(f"{key}\ns {name}/{number}\n" for number, key in enumerate("yyzzzzz"))
        release.run("ks-play", "game.ssg", typed=typed, cwd=tmp_path)
        saved.append(visible_files(tmp_path / name))
    assert len(set(saved[0].values())) == 6
    assert saved[1] == saved[0]


def test_what_was_played_in_its_page_opens_whole(page, project):
    def open_stage(number):
        page.goto("about:blank")
        page.goto(address_of(project))
        tap_when_ready(page.locator(".stage").nth(number))
        expect(page.locator("#board")).to_be_visible()

    def progress():
        """Each stage's tick and board, and the last one's boards on a walk through its moves that ends at its start."""
        page.goto("about:blank")
        page.goto(address_of(project))
        expect(page.locator(".stage")).to_have_count(3)
        seen = page.locator(".stage").evaluate_all("all => all.map(each => each.classList.contains('done'))")
        for number in range(3):
            open_stage(number)
            seen.append(shown(page))
        for button in ("redo", "undo", "undo", "undo", "redo", "redo"):
            page.locator(f"#{button}").tap()
            seen.append(shown(page))
        return seen

    old.ks(project.write({"stages/a.yaml": f"{ONE_ROW}---\nbox: 1x3\npuzzle: 2.3\n---\n{FOUR}"}))
    open_stage(0)
    put(page, 1, 2)
    open_stage(2)
    for index, symbol in ((1, 2), (3, 4), (4, 3)):
        put(page, index, symbol)
    page.locator("#undo").tap()
    before = progress()
    assert before[:6] == [True, False, False, "123", "2.3", "1234.41221.3.32."]
    new.ks(project)
    assert progress() == before
    assert any(key.startswith("kidsudoku.2.") for key in page.evaluate("Object.keys(localStorage)"))


def as_promised(now, before):
    """An answer may gain fields, and another stage may be the `sample` that the gallery draws."""
    if isinstance(before, dict):
        return {key: as_promised(now[key], value) for key, value in before.items() if key != "sample"}
    if isinstance(before, list):
        return [as_promised(*pair) for pair in zip(now, before, strict=True)]
    return now


def everything_served(api):
    def answer_to(path):
        answer = api.get(path).raise_for_status()
        is_json = "json" in answer.headers["content-type"]
        return json.loads(answer.text.replace(api.site, "")) if is_json else sha256(answer.content).hexdigest()

    answers = {path: answer_to(path) for path in ("/campaigns", "/campaigns?q=数独", "/themes", "/themes?q=peak")}
    paths = []
    for item in answers["/campaigns"]["items"]:
        files = ("", "/campaign.pcd")
        paths += [f"/campaigns/{item['id']}{file}?version={n + 1}" for file in files for n in range(item["version"])]
    for item in answers["/themes"]["items"]:
        paths += [f"/themes/{item['id']}{file}" for file in ("", "/atlas.plist", "/atlas.png", "/preview.png")]
    return answers | {path: answer_to(path) for path in paths}


def test_its_servers_data_opens_whole(tmp_path):
    store, old_server = Store.in_folder(tmp_path / "data"), old.programs / "ks-server"
    token = old.run("ks-server", "token", "create", "teacher", *store.flags).split()[-1]
    zoo, gone, waiting = (copy_of(FIXTURES / "release-0.1/project", tmp_path / name) for name in "abc")
    for each in (gone, waiting):
        each.write({"campaign.yaml": f"title: {each.path.parent.name}\nstages: [{{box: 1x3, puzzle: 1.3}}]"})
    with store.serving(program=old_server) as api:
        account = {"KS_SERVER": api.site, "KS_TOKEN": token}
        old.ks("publish", zoo, **account)
        old.ks("publish", zoo.write({"stages/more.yaml": "puzzle: 32."}), **account)
        old.ks("publish", copy_of(EXAMPLES / "sea-and-garden", tmp_path), **account)
        old.ks("publish", gone, **account)
        old.ks("withdraw", gone, **account)
    with store.serving("--review", program=old_server) as api:
        old.ks("publish", waiting, KS_SERVER=api.site, KS_TOKEN=token)
        before = everything_served(api)
    assert [len(before[path]["items"]) for path in ("/campaigns", "/themes")] == [2, 3]

    with store.serving() as api:
        assert as_promised(everything_served(api), before) == as_promised(before, before)
        store.command("review", "approve", store.command("review", "list").split()[0])
        assert api.get("/campaigns").json()["items"][0]["title"] == "c"
        zoo.write({"stages/more.yaml": "puzzle: .21"})
        assert "version 3" in new.ks("publish", zoo, KS_SERVER=api.site, KS_TOKEN=token)


def test_its_client_works_with_the_new_server(tmp_path, project):
    store = Store.in_folder(tmp_path / "data")
    token = store.command("token", "create", "teacher").split()[-1]
    zoo = copy_of(FIXTURES / "release-0.1/project", tmp_path)
    with store.serving() as api:

        def client(*words, release=old, status=0):
            return release.ks(*words, status=status, cwd=tmp_path, KS_SERVER=api.site, KS_TOKEN=token)

        assert "version 1" in client("publish", zoo)
        said = client("publish", zoo.write({"stages/more.yaml": "puzzle: 32."}))
        assert "version 2" in said
        assert "/themes/" in client("publish", zoo, "--theme", "shapes")
        found = client("search", "数独", "--size", "6x6", "--level", "easy", "--language", "de")
        assert "Früh 数独 | Kid Sudoku | 7 stages" in found
        assert "6 stages" in client("get", found.split()[0], "--version", "1", "--out", "first")
        client("get", said.split()[-1], "--out", "copy")
        client("build", zoo, "copy")
        assert (tmp_path / "copy/build/campaign.pcd").read_bytes() == zoo.output("campaign.pcd")
        client("get", client("search", "--themes", "peak").split()[0], "--out", project)
        assert (project / "themes/shapes.png").is_file()
        client("withdraw", zoo)
        assert "Nothing was found" in client("search")

        # It fetches what has only new keys, and is told what to do about rules.
        project.write({"campaign.yaml": "title: {en: Zoo, es: Zoológico}", "stages/a.yaml": f"chapter: A\n{FOUR}"})
        link = client("publish", project, release=new).split()[-1]
        assert "1 stage" in client("get", link, "--out", "keys")
        project.write({"stages/b.yaml": "size: 4x4\nrules: [diagonal]\ngenerate: {}"})
        client("publish", project, release=new)
        assert "update" in client("get", link, "--out", "rules", status=1).lower()


def test_its_example_plugins_run_unchanged(tmp_path):
    results = []
    for name, release in (("old", old), ("new", new)):
        curve = copy_of(EXAMPLES / "gentle-curve", tmp_path / name)
        lines = (curve / "stages/ramp.yaml").read_text().splitlines()
        curve.write({"stages/ramp.yaml": "\n".join(lines[:3] + lines[5:])})
        reported = json.loads(release.ks(curve, "--format", "json"))["diagnostics"]
        checklist = copy_of(EXAMPLES / "checklist-plugin/example", tmp_path / name)
        release.ks(checklist, "--strict")
        results.append(([each for each in reported if each["severity"] != "note"], checklist.output("checklist.csv")))
    assert all(results[0])
    assert results[1] == results[0]
    for package in (INSTALLED / "hello", EXAMPLES / "checklist-plugin"):
        new.run("python", "-m", "pytest", "tests", "-c", os.devnull, "--rootdir", ".", cwd=package)
