import json

from kidsudoku.drawing import PALETTES, board_drawing, circle, shade
from kidsudoku.drawing.figures import label
from kidsudoku.sudoku import Shape
from support import all_shapes


def unit_edges(figure):
    for (x1, y1), (x2, y2) in figure["lines"]:
        yield from (("left", x1, y) for y in range(y1, y2))
        yield from (("top", x, y1) for x in range(x1, x2))


def test_walls_lie_exactly_between_boxes_and_around_the_board():
    for shape in all_shapes():
        drawing = board_drawing(shape)
        lefts = {("left", x, y) for x in range(shape.cols + 1) for y in range(shape.rows) if x % shape.box_cols == 0}
        tops = {("top", x, y) for x in range(shape.cols) for y in range(shape.rows + 1) if y % shape.box_rows == 0}
        assert set(unit_edges(max(drawing["under"], key=lambda each: each["width"]))) == lefts | tops
        assert (drawing["height"], drawing["width"]) == shape.size


def test_a_drawing_is_plain_data_in_colours_that_both_palettes_have():
    shape = Shape.of((2, 3))
    shaded, marks = shade(shape, [12, 10, 11]), [circle(1, 1, 0.2, stroke="accent", width=0.1), label(0, 0, "7", 0.2)]
    drawing = board_drawing(shape, under=[shaded], over=marks)
    assert json.loads(json.dumps(drawing)) == drawing
    assert (shaded["lines"], drawing["over"]) == (
        [[[4, 1], [6, 1], [6, 2], [4, 2]], [[0, 2], [1, 2], [1, 3], [0, 3]]],
        marks,
    )
    assert not any(each["stroke"] for each in drawing["under"][: drawing["under"].index(shaded)])
    used = {each.get(key) for each in drawing["under"] + marks for key in ("fill", "stroke")} - {None}
    assert used <= set(PALETTES["colour"]) == set(PALETTES["grey"])
    assert all(grey[1:3] == grey[3:5] == grey[5:] for grey in PALETTES["grey"].values())
