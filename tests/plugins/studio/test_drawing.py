"""The editor of one board."""

from hypothesis import given, settings
from kidsudoku_plugins.studio.stages.verdicts import made_unique, verdict
from playwright.sync_api import expect

from kidsudoku import Stage
from support import FOUR_GIVENS, FOUR_SOLVED, all_shapes, brute_force, line, puzzles
from tiers import breadth, examples

SMALL = [shape for shape in all_shapes() if shape.cell_count <= 24]


def cell(page, index):
    return page.locator(f'[data-cell="{index}"]')


def givens(project, position):
    return line(project.packed().stages[position].givens)


def test_a_board_is_drawn_by_mouse_touch_and_keys_with_a_verdict_on_each_click(author, page, zoo):
    author.open(zoo).press("Draw a board")
    page.get_by_text("More boards").click()
    expect(page.get_by_role("radio")).to_have_count(61)
    author.choose("1×3")
    author.press("Start drawing")
    author.sees("Many solutions")
    cell(page, 0).click()
    author.press("2")
    author.sees("2 solutions")
    expect(page.locator('[data-tint="doubt"]')).to_have_count(2)
    author.button("2").tap()
    cell(page, 1).tap()
    author.sees("The red cells clash")
    expect(page.locator('[data-tint="clash"]')).to_have_count(2)
    cell(page, 1).focus()
    for key in ("Delete", "ArrowRight", "1"):
        page.keyboard.press(key)
    author.sees("One solution")
    expect(page.locator(".verdict")).to_contain_text("Starter")
    author.saved()
    assert givens(zoo, 4) == "2.1"


@breadth
def test_a_random_board_has_cells_hidden_and_shown_and_is_made_unique(author, page, zoo):
    author.open(zoo, "stage/1").press("Random fill")
    author.sees("Nothing to solve yet")
    for index in [*range(13), 0]:
        cell(page, index).click()
    expect(page.locator(".verdict")).to_contain_text("4 givens")
    cell(page, 0).click()
    expect(page.locator(".verdict")).to_contain_text("3 givens")
    author.press("Make it unique")
    author.sees("One solution")
    author.saved()
    stage = zoo.packed().stages[1]
    assert all(stage.givens[13:]) and list(brute_force(stage.shape, stage.givens)) == [stage.solution]


@breadth
def test_the_steps_are_walked_through_to_the_solution(author, page, zoo):
    author.open(zoo, "stage/1").press("Walk through the solution")
    board = page.locator("dialog .drawn-board")
    expect(board).to_have_text(FOUR_GIVENS.replace(".", ""))
    author.press("Next step")
    expect(board.locator("text")).to_have_count(11)
    author.press("Whole solution")
    expect(board).to_have_text(FOUR_SOLVED)


@breadth
def test_a_pasted_board_takes_the_place_of_the_one_in_hand(author, page, zoo):
    author.open(zoo, "stage/0").press("Paste")
    page.locator("dialog textarea").fill("Hello")
    author.press("Use them")
    expect(page.locator("dialog .notice")).to_be_visible()
    page.locator("dialog textarea").fill("[[1,0,0,4],[0,4,1,0],[2,0,0,3],[0,3,2,0]]")
    author.press("Use them")
    expect(page.locator(".cell")).to_have_count(16)
    author.saved()
    assert (zoo / "stages/01-a.yaml").read_text().startswith("# The first.\ntitle: A\n")


@breadth
def test_a_click_changes_one_character_of_a_file_as_windows_saves_it(author, page, project):
    rows = ["1 _ | 3 _", "_ 4 | 1 2", "----+----", "2 1 | _ 3", "_ 3 | 2 _"]
    text = "\ufefftitle: Café # Mine.\r\npuzzle: |\r\n" + "".join(f"  {row}\r\n" for row in rows)
    author.open(project.write({"stages/a.yaml": text.encode("utf-16-le")}), "stage/0")
    cell(page, 0).press("Delete")
    author.sees("9 givens")
    author.saved()
    assert (project / "stages/a.yaml").read_bytes().decode("utf-16-le") == text.replace("1 _ |", "_ _ |")


@breadth
def test_a_board_that_another_borrows_is_shown_as_text_with_the_reason(author, page, project):
    text = "- box: 1x3\n  puzzle: &row 1.3\n- box: 1x3\n  puzzle: *row\n"
    author.open(project.write({"stages/a.yaml": text}), "stage/0")
    cell(page, 0).press("2")
    expect(page.locator(".toast.trouble")).to_be_visible()
    expect(cell(page, 0)).to_have_accessible_name("Row 1, column 1: 1")
    author.press("Show the file")
    expect(page.locator("dialog textarea")).to_have_value(text)
    expect(page.locator("dialog .notice")).to_contain_text("row")


@settings(max_examples=examples(60))
@given(puzzles(most_blanks=10, shapes=SMALL))
def test_the_verdict_is_true_and_the_added_givens_leave_one_solution(puzzle):
    shape, cells, solution = puzzle
    solutions = list(brute_force(shape, cells))
    found = verdict(Stage(shape, cells), False)
    assert found["solutions"] == min(4, len(solutions))
    assert sorted(found["doubts"]) == [at for at in range(len(cells)) if len({each[at] for each in solutions}) > 1]
    unique = made_unique(Stage(shape, cells), solution)
    assert list(brute_force(shape, unique)) == [solution]
    assert all(old in (0, new) for old, new in zip(cells, unique, strict=True))
