"""No key, option or kind of file is ever stale: one is edited at a time, and the build is compared with a clean one.

KS_STALE_WALKS=N asks for a long run: N orders of all the edits, with the book on throughout.
"""

import os
import random
import shutil
import subprocess
import sys
from functools import cache

import fontpkg
import pytest
from kidsudoku_plugins.book.options import OPTIONS as BOOK_OPTIONS
from kidsudoku_plugins.studio.art.picture_names import emoji_names
from kidsudoku_plugins.studio.art.ready_sets import emoji_files

from kidsudoku import Options
from kidsudoku.engine.build.builder import Builder
from kidsudoku.engine.project.schemas import base_schema
from support import FOUR_SOLVED, ROOT, ProjectFolder, atlas_files, visible_files
from tiers import breadth
from workbooks import ods, xls, xlsx

WALKS = int(os.environ.get("KS_STALE_WALKS", 0))
DOTS = (ROOT / "projects/neighbour-dots/dots.py").read_text("utf-8")
OPEN = "..3434....4343.."


def texts(word):
    return [word, f"{{en: {word}, es: uno}}", f"{{en: {word}, es: dos}}", f"{{en: {word}, de: dos}}"]


def catalogue(text):
    return f'msgid "Well done!"\nmsgstr "{text}"\n\nmsgid "Solutions"\nmsgstr "{text}"\n'


def drawing(width):
    shape = f'<rect width="{width}" height="20" fill="#{width % 10}a{width // 10}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 60">{shape}</svg>'


def stages_json(keys):
    return f'[{{"box": [1, 3], "size": [1, 3], "givens": "31.", {keys}}}]'


# Each key starts with its first value. None leaves it out.
KEYS = {
    "campaign": {
        "title": texts("Zoo"),
        "description": [None, *texts("Small")],
        "author": [None, *texts("Class")],
        "license": [None, *texts("MIT")],
        "language": [None, "es", "cy", "ar"],
        "languages": ["[es, cy]", "[es, de]", "[xx]", None],
        "id": [None, "4cc8b790-c64b-4534-8a8f-8d1f83474c54"],
        "progress_id": [None, "one", "two"],
        "seed": [None, 1],
        "theme": ["own", "pets", "fruits"],
        "theme_paths": ["[art]", "[more, art]"],
        "stages": [None, "[stages/2.yaml, stages/3.yaml, stages/1.yaml]"],
        "defaults": [None, "{groups: [a]}", "{meta: 1}", "{meta: 1.0}", "{title: {en: A, es: B}}"],
    },
    "plugins": {
        "./dots.py": ["{}", "false"],
        "json": ["{}", None],
        "web": [None, "{page_only: true}", "false"],
        **{name: [None, "false"] for name in ("rules", "languages", "validate")},
    },
    "book": {
        "paper": ["a5", "6x9in"],
        "per_page": [6, 4],
        "ink": [None, "grey"],
        "cutouts": [None, "true"],
        "font": ["my.ttf", "Nunito", None],
        **{name: [None, "false"] for name in ("solutions", "certificate", "cover")},
        **{name: [None, "3mm"] for name in ("margin", "gutter", "bleed")},
    },
    "written": {
        "puzzle": [OPEN, "." + OPEN[1:-1] + "1", "1" + OPEN[1:]],
        "box": [None, "2x2"],
        "size": [None, "4x4"],
        "solution": [None, FOUR_SOLVED],
        "unique": ["false", None],
        "difficulty": [None, "evil"],
        "id": [None, 7, 8],
        "theme": ["pets", "zoo"],
        "title": [None, *texts("First")],
        "chapter": [None, *texts("Week")],
        "groups": [None, "[red]", "[red, blue]", "blue"],
        # Python takes 1, 1.0 and True for equal, and mappings in any order.
        "meta": [None, "1", "1.0", "true", "'1'", "{a: 1, b: 2}", "{b: 2, a: 1}"],
    },
    "rules": {
        "dots": ["[r1c2 r1c3]", "[r2c4 r3c4]", "[r1c1 r4c4]", None],
        "diagonal": [None, "true"],
        "no-boxes": [None, "true"],
        "jigsaw": [None, "[aabb, aabb, ccdd, ccdd]", "[ccdd, ccdd, aabb, aabb]", "[aaab, cabb, ccdb, cddd]"],
        "killer": [None, *(f"{{cages: [aa.., ...., ...., ....], sums: {{a: {each}}}}}" for each in (3, 4))],
        "greater-than": [None, "[r1c1 < r1c2]", "[r1c1 > r1c2]"],
        "odd-even": [None, "[o..., ...., ...., ....]", "[e..., ...., ...., ....]"],
    },
    "made": {
        "size": ["4x4"],
        "generate": ["{count: 2}", "{count: 1}", "{seed: 5}"],
        "rules": ["[dots]", "[jigsaw, killer]", "[odd-even, greater-than]", "[diagonal]", None],
        "title": [None, *texts("Made")],
        "chapter": [None, "Later"],
        "groups": [None, "[red]"],
        "meta": [None, "{a: 1}"],
    },
    "read": {"from": ["a.xlsx", "a.ods", "a.xls", "a.json"], "chapter": [None, "Last"], "meta": [None, "2"]},
    "theme": {
        "author": [None, *texts("Us")],
        "license": [None, *texts("MIT")],
        "margins": [None, "keep", "trim"],
        "fit": [None, "cover"],
        "pictures": [None, *(f"{{2.svg: {each}, 1.svg: b, 3.svg: c, 4.svg: d}}" for each in texts("a"))],
        "atlas": [None, "art/zoo.plist"],
    },
}


@cache
def edits():
    """Return the values of each key, flag and set of files."""
    sheets = [{"A": [[each]]} for each in (".23434.22.43432.", "1.3434.22.43432.")]
    pets = [emoji_files(chars, "pets", emoji_names) for chars in ("🐶🐱🐸🐷", "🐱🐶🐸🐷", "🐶🐱🐸")]
    plugins = [DOTS.replace(old, new) for old, new in [("", ""), ("Neighbour", "Near"), ("[::2]", "[1::2]")]]
    files = {
        "dots.py": [*plugins, DOTS.replace("allowed = (*rising, ", "allowed = (*rising, (1, 4), "), "broken("],
        "languages/cy.po": [catalogue("Da iawn"), catalogue("Da IAWN"), "msgid", None],
        "languages/es.po": [None, catalogue("Olé"), 'msgid "Neighbour dots"\nmsgstr "Puntos"\n'],
        "languages/en.po": [None, catalogue("Bravo")],
        "languages/notes.pot": [None, ""],
        "es.po": [None, ""],
        "my.ttf": [*(fontpkg.path(name).read_bytes() for name in ("Nunito", "Lexend")), b"OTTO"],
        "a.json": [stages_json(each) for each in ('"groups": ["a"]', '"groups": ["b"]', '"meta": 3')],
        **{f"a.{write.__name__}": [write(each) for each in sheets] for write in (xlsx, ods, xls)},
        **{f"themes/own/{number}.svg": [drawing(number * 21)] for number in (2, 3, 4)},
        "themes/own/1.svg": [drawing(15), drawing(16)],
    }
    return {
        **{(part, key): values for part, keys in KEYS.items() for key, values in keys.items()},
        **{("files", name): [{name: each} for each in values] for name, values in files.items()},
        ("files", "emoji"): [{each.path: each.content for each in theme} for theme in pets],
        ("files", "art"): [atlas_files("zoo", 4, folder="art") | atlas_files("other", 2, folder="more")],
        ("files", "more"): [{}, atlas_files("zoo", 5, folder="more")],
        ("flags", "language"): [None, "es", "de"],
    }


def files_of(chosen, has_book):
    def mapping(part, *more):
        pairs = [f"{key}: {value}" for (own, key), value in chosen.items() if own == part and value is not None]
        return "{" + ",\n".join([*pairs, *more]) + "}"

    plugins = mapping("plugins", *([f"book: {mapping('book')}"] if has_book else []))
    files = {
        "campaign.yaml": mapping("campaign", f"plugins: {plugins}"),
        "stages/1.yaml": mapping("written", f"rules: {mapping('rules')}"),
        "stages/2.yaml": mapping("made"),
        "stages/3.yaml": mapping("read"),
        "themes/own/theme.yaml": mapping("theme"),
    }
    for (part, _), more in chosen.items():
        files |= more if part == "files" else {}
    return {name: content for name, content in files.items() if content is not None}


class Walk:
    def __init__(self, folder, has_book):
        self.folder, self.has_book = folder, has_book
        self.project = ProjectFolder(folder / "zoo")
        self.chosen = {slot: values[0] for slot, values in edits().items()}
        self.files, self.residents = {}, {}
        self.builds = self.sound_builds = 0

    @property
    def flags(self):
        return {key: value for (part, key), value in self.chosen.items() if part == "flags" and value}

    def edit(self, slot, value):
        """An edit that breaks the project is taken back, since errors would hide what the next ones do."""
        before, self.chosen[slot] = self.chosen[slot], value
        if not self.build(f"{slot}: {value!s:.80}"):
            self.chosen[slot] = before
            assert self.build(f"{slot} taken back")

    def save(self):
        files = files_of(self.chosen, self.has_book)
        for name in self.files.keys() - files.keys():
            (self.project / name).unlink()
        for name, content in files.items() - self.files.items():
            os.utime(self.project.write({name: content}) / name, (1_000_000, 1_000_000))
        self.files = files

    def clean_copy(self):
        shutil.rmtree(self.folder / "clean", ignore_errors=True)
        return ProjectFolder(self.folder / "clean").write(self.files)

    def build(self, what):
        """Build from the cache on the disk, and as `watch` does, and return whether the project is sound."""
        self.save()
        clean, out = self.clean_copy(), self.folder / f"resident-{self.flags.get('language')}"
        for folder in (path.relative_to(self.project.path) for path in self.project.path.glob("themes/*/")):
            (clean / folder).mkdir(exist_ok=True)
        expected = clean.build(cache=False, **self.flags)
        resident = self.residents.setdefault(out, Builder(self.project.path, Options(out=out, **self.flags)))
        # They share the cache on the disk, so they take turns to be the first to meet an edit.
        builds = [(lambda: self.project.build(**self.flags), self.project / "build"), (resident.run, out)]
        for run, outputs in builds[:: -1 if self.builds % 2 else 1]:
            report = run()
            assert (report.status, report.stages, report.curve) == (expected.status, expected.stages, expected.curve)
            assert report.diagnostics == expected.diagnostics, what
            assert not expected.ok or differences(visible_files(outputs), clean.outputs()) == [], what
        self.builds, self.sound_builds = self.builds + 1, self.sound_builds + expected.ok
        return expected.ok

    def compare_with_a_new_process(self):
        """A clean build in this process would share whatever a module has wrongly remembered."""
        clean, flags = self.clean_copy(), [f"--{key}={value}" for key, value in self.flags.items()]
        subprocess.run([sys.executable, "-m", "kidsudoku", str(clean), *flags], check=True, capture_output=True)
        assert differences(self.project.outputs(), clean.outputs()) == []


def differences(one, other):
    return sorted({name for name, _ in one.items() ^ other.items()})


def test_the_walk_edits_every_key():
    stage_keys = base_schema("stage")["$defs"]["keys"]["properties"]
    assert {*KEYS["campaign"], "plugins"} == set(base_schema("campaign")["properties"])
    assert {*KEYS["written"], *KEYS["made"], *KEYS["read"]} == set(stage_keys)
    assert set(KEYS["rules"]) == {*stage_keys["rules"]["properties"], "dots"}
    assert set(KEYS["theme"]) == set(base_schema("theme")["properties"])
    assert set(KEYS["book"]) == set(BOOK_OPTIONS)


@breadth
@pytest.mark.parametrize("seed", range(WALKS or 1))
def test_a_build_after_each_edit_is_a_clean_one(tmp_path, seed):
    walk, dice = Walk(tmp_path, has_book=bool(WALKS)), random.Random(seed)
    assert walk.build("the start")
    steps = [(slot, value) for slot, values in edits().items() if len(values) > 1 for value in values]
    dice.shuffle(steps)
    for number, (slot, value) in enumerate(steps if WALKS else steps[:6], start=1):
        if value != walk.chosen[slot]:
            walk.edit(slot, value)
        if number % 25 == 0:
            walk.compare_with_a_new_process()
    print(f"{walk.builds} builds were compared, of which {walk.sound_builds} were sound")
