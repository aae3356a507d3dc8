"""What the tests share. The sudoku here is written apart from the product's, to check it."""

import contextlib
import csv
import functools
import io
import itertools
import plistlib
from pathlib import Path

from hypothesis import strategies as st
from PIL import Image

import kidsudoku
from kidsudoku import testing
from kidsudoku.sudoku import Shape, ShapeError

ROOT = Path(__file__).parent.parent
ONE_ROW = "box: 1x3\npuzzle: 1.3\n"
FOUR = "puzzle: |\n  1 . 3 .\n  . 4 1 2\n  2 1 . 3\n  . 3 2 .\n"
FOUR_GIVENS = "1.3..41221.3.32."
FOUR_SOLVED = "1234341221434321"


class ProjectFolder(testing.ProjectFolder):
    def __truediv__(self, name):
        return self.path / name

    def __str__(self):
        return str(self.path)

    def problems(self, **options):
        """Build, and return each error and warning as (code, file, line, column)."""
        found = [each for each in self.build(**options).diagnostics if each.severity != "note"]
        return [(each.code, each.place.file, each.place.line, each.place.column) for each in found]

    def only_problem(self, **options):
        (found,) = [each for each in self.build(**options).diagnostics if each.severity != "note"]
        return found

    def packed(self, **options):
        """Build, and read the pack back."""
        report = self.build(**options)
        assert report.ok, report.diagnostics
        return kidsudoku.read_pack(self / "build/campaign.pcd")[0]

    def outputs(self):
        return visible_files(self / "build")


def visible_files(folder):
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {path.as_posix(): (folder / path).read_bytes() for path in paths if "/." not in f"/{path.as_posix()}"}


@functools.cache
def all_shapes():
    """Return every board that Shape accepts."""
    shapes = []
    for numbers in itertools.product(range(1, 10), repeat=4):
        with contextlib.suppress(ShapeError):
            shapes.append(Shape(*numbers))
    return shapes


def board(text):
    return bytes(int(char) for char in text.replace(".", "0"))


def line(cells):
    return "".join(str(symbol or ".") for symbol in cells)


def shape_of(box, size):
    return Shape(*map(int, box.split("x")), *map(int, size.split("x")))


def table(path):
    return list(csv.DictReader(path.read_text().splitlines(), delimiter="\t"))


def sees(shape, one, other):
    (row, col), (other_row, other_col) = divmod(one, shape.cols), divmod(other, shape.cols)
    same_band = row // shape.box_rows == other_row // shape.box_rows
    same_stack = col // shape.box_cols == other_col // shape.box_cols
    return one != other and (row == other_row or col == other_col or (same_band and same_stack))


def is_legal(shape, cells):
    pairs = itertools.combinations(range(len(cells)), 2)
    return not any(cells[one] and cells[one] == cells[other] and sees(shape, one, other) for one, other in pairs)


def brute_force(shape, givens):
    """Yield every solution in reading order."""
    cells = list(givens)
    rivals = [[other for other in range(len(cells)) if sees(shape, cell, other)] for cell in range(len(cells))]

    def fill():
        if 0 not in cells:
            yield bytes(cells)
            return
        cell = cells.index(0)
        for symbol in sorted(set(range(1, shape.symbols + 1)) - {cells[other] for other in rivals[cell]}):
            cells[cell] = symbol
            yield from fill()
        cells[cell] = 0

    if is_legal(shape, givens):
        yield from fill()


@st.composite
def puzzles(draw, most_blanks=20, shapes=None):
    """Draw a shape, givens, and one of their solutions."""
    shape = draw(st.sampled_from(shapes or all_shapes()))
    labels = draw(st.permutations(range(1, shape.symbols + 1)))
    solution = bytes(
        labels[(row % shape.box_rows * shape.box_cols + row // shape.box_rows + col) % shape.symbols]
        for row in range(shape.rows)
        for col in range(shape.cols)
    )
    order = draw(st.permutations(range(shape.cell_count)))
    blanks = order[: draw(st.integers(1, min(most_blanks, shape.cell_count)))]
    return shape, bytes(0 if cell in blanks else symbol for cell, symbol in enumerate(solution)), solution


@st.composite
def mutations(draw, data):
    """Draw a copy of some bytes that is cut short, or has a few bytes changed, added or removed."""
    changed = bytearray(data)
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, max(0, len(changed) - 1)))
        width = draw(st.sampled_from([0, 1, 1, 1, 4, len(data)]))
        changed[at : at + width] = draw(st.binary(max_size=4) | st.sampled_from([b"\xff" * 4, b"\0", b"-", b"\n"]))
    return bytes(changed)


def colour(symbol):
    return (symbol * 25, 255 - symbol * 25, symbol % 3 * 120, 255)


def atlas_files(name, symbols=9, masks=True, side=128, folder="themes"):
    """Return a ready pair in which each symbol is a square of its own colour."""
    sides = {f"{symbol}.png": side for symbol in range(1, symbols + 1)}
    if masks:
        sides |= {"error_mask.png": 128, "knownbg.png": 120}
    texture = Image.new("RGBA", (130 * len(sides), 130))
    frames = {}
    for index, (frame, length) in enumerate(sides.items()):
        texture.paste(colour(index % 9 + 1), (130 * index, 0, 130 * index + length, length))
        size = f"{{{length},{length}}}"
        frames[frame] = {"frame": f"{{{{{130 * index},0}},{size}}}", "offset": "{0,0}", "sourceSize": size}
    plist = plistlib.dumps({"frames": frames, "metadata": {"format": 2, "textureFileName": f"{name}.png"}})
    return {f"{folder}/{name}.plist": plist, f"{folder}/{name}.png": image_bytes(texture)}


def image_bytes(image, kind="PNG", **options):
    buffer = io.BytesIO()
    image.save(buffer, kind, **options)
    return buffer.getvalue()


def frames_of(plist, png):
    """Cut an atlas of plain frames, as the game does."""
    texture = Image.open(io.BytesIO(png))
    pictures = {}
    for name, keys in plistlib.loads(plist)["frames"].items():
        left, top, width, height = map(int, keys["frame"].replace("{", "").replace("}", "").split(","))
        pictures[name] = texture.crop((left, top, left + width, top + height))
    return pictures
