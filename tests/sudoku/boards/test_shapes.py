import pytest

from kidsudoku.sudoku import Shape, ShapeError, find_clashes
from support import all_shapes, board, sees


def test_there_are_59_shapes():
    assert len(set(all_shapes())) == 59


def test_peers_are_the_cells_that_share_a_row_a_column_or_a_box():
    for shape in all_shapes():
        cells = range(shape.cell_count)
        assert [list(peers) for peers in shape.peers] == [[b for b in cells if sees(shape, a, b)] for a in cells]


def test_only_clusters_with_a_cell_for_every_symbol_are_full():
    assert {(each.kind, each.full) for each in Shape(2, 3, 4, 6).clusters} == {
        ("row", True),
        ("column", False),
        ("box", True),
    }


def test_the_usual_box_of_a_6x6_is_two_rows_of_three():
    assert Shape.of(size=(6, 6)).box == (2, 3)


@pytest.mark.parametrize(
    ("box", "size", "part"), [((4, 4), None, "box"), ((2, 2), (6, 6), "size"), (None, (2, 4), "box")]
)
def test_an_impossible_shape_blames_the_right_part(box, size, part):
    with pytest.raises(ShapeError) as caught:
        Shape.of(box, size)
    assert caught.value.part == part


def test_two_cells_that_share_a_row_and_a_box_clash_once():
    (clash,) = find_clashes(Shape(2, 2, 2, 4), board("33......"))
    assert (str(clash.cluster), clash.symbol, clash.cells) == ("row 1", 3, (0, 1))
