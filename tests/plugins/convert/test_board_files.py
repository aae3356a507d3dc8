import io
from xml.etree import ElementTree

from kidsudoku_plugins.convert.board_files import board_png
from PIL import Image

from kidsudoku import drawing
from kidsudoku.drawing.figures import label
from kidsudoku.formats import board_svg
from kidsudoku.sudoku import Shape
from support import atlas_files, colour


def test_svg_files_carry_their_pictures_and_replace_nothing(project, ks, tmp_path):
    project.write({"stages/a.yaml": "[{box: 1x3, puzzle: 12., theme: sea}, {box: 1x3, puzzle: 1.3}]"})
    project.write(atlas_files("sea"))
    assert ks("export", project, "--format", "svg", "--out", "out").status == 0
    tags = {
        path.stem: [each.tag.split("}")[1] for each in ElementTree.parse(path).iter()]
        for path in (tmp_path / "out").iterdir()
    }
    counts = {name: [*map(own.count, ("use", "image", "text"))] for name, own in tags.items()}
    assert counts == {
        "01-puzzle": [2, 2, 0],
        "01-solution": [3, 3, 0],
        "02-puzzle": [2, 0, 0],
        "02-solution": [3, 0, 0],
    }
    (tmp_path / "out/02-puzzle.svg").write_text("mine")
    assert "in-the-way" in ks("export", project, "--format", "svg", "--out", "out").err
    assert (tmp_path / "out/02-puzzle.svg").read_text() == "mine"
    assert ks("export", project, "--out", "p.png").status == 2


def test_one_puzzle_is_one_png_that_can_be_printed(project, ks, tmp_path):
    project.write({"stages/a.yaml": "{box: 1x3, puzzle: .23, theme: sea}", **atlas_files("sea")})
    assert ks("export", project, "--out", "p.png").status == 0
    with Image.open(tmp_path / "p.png") as image:
        assert (image.width, round(image.info["dpi"][0])) == (2100, 300)
        assert [image.getpixel((x, 390)) for x in (390, 1050)] == [(255, 255, 255), colour(2)[:3]]


def test_labels_and_circles_are_drawn_where_they_say():
    over = [label(0.5, 0.5, "1", 0.6, fill="accent"), drawing.circle(2.5, 0.5, 0.2, fill="accent")]
    svg = board_svg(drawing.board_drawing(Shape(1, 3, 1, 3), over=over), bytes(3))
    red = Image.open(io.BytesIO(board_png(svg))).getchannel("R").point(lambda value: 255 * (value == 0xD9))
    cell = 2100 / 3.2
    for x in (0.6, 2.6):
        left, top, right, bottom = red.crop([round(cell * each) for each in (x - 0.4, 0.2, x + 0.4, 1)]).getbbox()
        assert abs((left + right) / 2 - 0.4 * cell) < 45
        assert abs((top + bottom) / 2 - 0.4 * cell) < 15
