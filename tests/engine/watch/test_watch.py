import os
import shutil
import time

import pytest

from kidsudoku import read_pack
from kidsudoku.engine.files.locking import patiently
from support import FOUR, ONE_ROW, atlas_files
from systems import needs_links
from tiers import breadth
from watching import watching

JSON = ("--format", "json")
BOTH_WAYS = pytest.mark.parametrize("way", [(), ("--poll",)], ids=["events", "polling"])
POLLING_AS_BREADTH = pytest.mark.parametrize(
    "way", [(), pytest.param(("--poll",), marks=breadth)], ids=["events", "polling"]
)


@pytest.fixture
def zoo(project):
    return project.write({"stages/a.yaml": ONE_ROW})


def titles(project):
    return [stage.title for stage in read_pack(project / "build/campaign.pcd")[0].stages]


@BOTH_WAYS
def test_every_kind_of_save_is_followed(zoo, tmp_path, way):
    with watching(zoo, *JSON, *way) as watch:
        watch.until(stages=1)
        zoo.write({"stages/a.yaml": f"title: in place\n{ONE_ROW}"})
        watch.until(ok=True, rebuilt=1)
        (tmp_path / "new").write_text(f"title: atomic\n{ONE_ROW}")
        (tmp_path / "new").replace(zoo / "stages/a.yaml")
        watch.until(ok=True, rebuilt=1)
        zoo.write({"stages/x/y/b.yaml": f"title: deep\n{FOUR}"})
        watch.until(stages=2)
        assert titles(zoo) == ["atomic", "deep"]
        (zoo / "stages/x").rename(zoo / "stages/0")
        watch.until(stages=2, rebuilt=1)
        assert titles(zoo) == ["deep", "atomic"]
        zoo.write({"stages/0/y/b.yaml": f"title: moved\n{FOUR}"})
        watch.until(stages=2, rebuilt=1)
        shutil.rmtree(zoo / "stages/0")
        watch.until(stages=1)
        assert titles(zoo) == ["atomic"]


@POLLING_AS_BREADTH
def test_it_lives_through_errors_and_keeps_the_last_good_output(zoo, way):
    with watching(zoo, *JSON, *way) as watch:
        watch.until(ok=True)
        good = zoo.outputs()
        for files, code in (
            ({"campaign.yaml": "title: ["}, "bad-yaml"),
            ({"campaign.yaml": "title: Zoo\ntheme: zoo\nplugins: [mine.py]"}, "missing-file"),
            ({"mine.py": "1 / 0"}, "plugin-failed"),
            ({"mine.py": "import kidsudoku\n@kidsudoku.hookimpl\ndef ks_pack(): pass"}, "unknown-theme"),
        ):
            zoo.write(files)
            assert [each["code"] for each in watch.until(ok=False)["diagnostics"]] == [code]
            assert zoo.outputs() == good
        zoo.write(atlas_files("zoo"))
        assert "build/game/numbers.png" in watch.until(ok=True)["outputs"]


@POLLING_AS_BREADTH
@pytest.mark.parametrize("remove", [shutil.rmtree, lambda path: path.rename(path.with_name("old"))], ids=["rm", "mv"])
def test_a_whole_tree_that_is_replaced_is_followed(zoo, way, remove):
    with watching(zoo, *JSON, *way) as watch:
        watch.until(stages=1)
        time.sleep(0.2)
        patiently(remove, zoo.path)
        zoo.write({"campaign.yaml": "title: New", "stages/a.yaml": ONE_ROW, "stages/b.yaml": FOUR})
        watch.until(stages=2, ok=True)
        (zoo / "stages/b.yaml").unlink()
        watch.until(stages=1, ok=True)


@needs_links
def test_an_edit_behind_a_link_is_followed(zoo, tmp_path):
    (tmp_path / "shared").mkdir()
    (zoo / "stages/linked").symlink_to(tmp_path / "shared")
    with watching(zoo, *JSON, "--root", str(tmp_path)) as watch:
        watch.until(stages=1)
        time.sleep(0.2)
        (tmp_path / "shared/b.yaml").write_text(FOUR)
        watch.until(stages=2)


def test_neither_its_own_output_nor_clutter_nor_reading_wakes_it(zoo):
    with watching(zoo, *JSON, "--out", str(zoo / "stages/out")) as watch:
        watch.until(stages=1)
        zoo.write(
            {"stages/.a.yaml.swp": "x", "stages/a.yaml~": "x", "stages/a.yaml": (zoo / "stages/a.yaml").read_text()}
        )
        assert watch.is_quiet()


WAITING = """
import pathlib, time
from kidsudoku import *

@hookimpl
def ks_validate_stage(stage):
    if stage.title.startswith("slow"):
        pathlib.Path(%r).touch()
        time.sleep(%s)
"""


@pytest.mark.parametrize(("count", "seconds"), [(1, 0.1), (1000, 0.1)], ids=["is not missed", "drops a long build"])
def test_an_edit_during_a_build(zoo, tmp_path, count, seconds):
    started = tmp_path / "started"
    zoo.write({"campaign.yaml": "title: Zoo\nplugins: [wait.py]", "wait.py": WAITING % (str(started), seconds)})
    with watching(zoo, *JSON, "--jobs", "1") as watch:
        watch.until(stages=1)
        zoo.write({"stages/a.yaml": "- {title: slow, box: 1x3, puzzle: 1.3}\n" * count})
        while not started.exists():
            time.sleep(0.005)
        zoo.write({"stages/a.yaml": f"title: last\n{ONE_ROW}---\n{FOUR}"})
        watch.until(stages=2)
        assert titles(zoo) == ["last", ""]


def test_it_falls_back_to_polling_when_the_system_has_no_watches_left(zoo):
    prelude = (
        "from watchdog.observers import Observer\n"
        "def refuse(*args, **kwargs): raise OSError(28, 'inotify watch limit reached')\n"
        "Observer.schedule = refuse"
    )
    with watching(zoo, *JSON, prelude=prelude) as watch:
        watch.until(stages=1)
        zoo.write({"stages/b.yaml": FOUR})
        watch.until(stages=2)
    assert watch.errors.count("note[polling]") == 1


# As on FAT, the change time is only the modification time again.
FEIGNED_CHANGE_TIME = """
import os, types
from kidsudoku.engine.files import digests

def stat(path):
    real = os.stat(path)
    times = {"st_ctime_ns": real.st_mtime_ns, "st_mtime_ns": real.st_mtime_ns}
    return types.SimpleNamespace(st_size=real.st_size, st_ino=real.st_ino, **times)

digests.os = types.SimpleNamespace(name=os.name, stat=stat)
"""


@POLLING_AS_BREADTH
def test_an_edit_that_keeps_size_and_time_is_followed_on_a_memory_stick(zoo, way):
    def save(title):
        zoo.write({"stages/a.yaml": f"title: {title}\n{ONE_ROW}"})
        os.utime(zoo / "stages/a.yaml", (10**9, 10**9))

    save("one")
    with watching(zoo, *JSON, *way, prelude=FEIGNED_CHANGE_TIME) as watch:
        watch.until(stages=1)
        for title in ("two", "six", "ten"):
            time.sleep(0.1)
            save(title)
            watch.until(ok=True, rebuilt=1)
            assert titles(zoo) == [title]


def test_a_save_shows_the_changed_board_with_its_grade(zoo):
    with watching(zoo) as watch:
        watch.line_with("1 stage, no problems")
        zoo.write({"stages/b.yaml": f"title: Four\n{FOUR}"})
        assert watch.line_with("Stage ").startswith("Stage 2 Four (stages/b.yaml): starter, effort")
        assert watch.line_with("|").strip() == "| 1 . | 3 . |"


def test_it_recovers_once_nothing_is_in_the_way_of_an_output(zoo):
    with watching(zoo.write({"build/campaign.pcd": "mine"}), *JSON) as watch:
        watch.until(ok=False)
        (zoo / "build/campaign.pcd").unlink()
        watch.until(ok=True)
