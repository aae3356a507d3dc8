"""What is said of a rule that is written wrongly, and where."""

import pytest

from support import FOUR

EMPTY = "puzzle: '................'\nunique: false\n"
JIGSAW = EMPTY + "rules:\n  jigsaw: |\n    a a a b\n    a c b b\n    c c d b\n    c d d d\n"
CAGES = "      a a . .\n      . b b .\n      . . . .\n      . . . .\n"
KILLER = FOUR + "rules:\n  killer:\n    cages: |\n" + CAGES + "    sums: {a: 3, b: 5}\n"
SIGNS = EMPTY + "rules:\n  greater-than:\n    - r1c1 > r1c2\n    - r1c2 > r2c2\n"
SHADES = FOUR + "rules:\n  odd-even: |\n    o e . .\n    ....\n    . . . .\n    . . . o\n"


@pytest.mark.parametrize(
    ("stage", "old", "new", "code", "words", "line", "column"),
    [
        (JIGSAW, "c d d d", "c d d a", "bad-rule", "region `a` is split", 8, 11),
        (JIGSAW, "a c b b", "a a b b", "bad-rule", "`a` has 5 cells, but each needs 4", 6, 5),
        (JIGSAW, "a c b b", "a . b b", "bad-rule", "in no region", 6, 7),
        (JIGSAW, "a c b b", "a c b", "ragged-row", "row 2 has 3 cells", 6, 9),
        (SIGNS, "than", "then", "unknown-rule", "did you mean `greater-than`", 4, 3),
        (KILLER, "a: 3", "a: 8", "bad-rule", "its sum is from 3 to 7", 9, 7),
        (KILLER, "a: 3, ", "", "bad-rule", "`a` has no sum", 9, 7),
        (KILLER, "b: 5", "B: 5", "bad-rule", "did you mean `b`", 13, 18),
        (KILLER, ". b b .", ". b b a", "bad-rule", "cage `a` is split", 10, 13),
        (KILLER, "b: 5", "b: 6", "breaks-rule", "adds up to 6", 3, 5),
        (SIGNS, "r2c2", "r2c3", "bad-rule", "r1c2 and r2c3 are not neighbours", 6, 7),
        (SIGNS, "r2c2", "r5c2", "bad-rule", "no cell `r5c2`", 6, 7),
        (SIGNS, "r2c2", "r1c1", "bad-rule", "greater than itself", None, 7),
        (SIGNS, "r2c2", "r2c2 > r3c2 > r4c2", "bad-rule", "r1c1 would be greater than 4", 5, 7),
        (SHADES, "o e . .", "e e . .", "breaks-rule", "the 1 at row 1, column 1", 2, 3),
        (SHADES, "o e . .", "o x . .", "bad-rule", "neither odd nor even", 8, 7),
        (SHADES, "o e . .", "o o o .", "bad-rule", "row 1 has 3 odd cells", 8, 9),
        (
            "puzzle: 1.........1.....\nrules: [diagonal]",
            "",
            "",
            "clash",
            "`diagonal` does not allow these two 1s",
            1,
            9,
        ),
        (FOUR + "rules: [killer]", "", "", "bad-rule", "needs more than its name", 6, 9),
        (FOUR + "rules: [diagonal, kiler]", "", "", "unknown-rule", "did you mean `killer`", 6, 19),
        ("box: 1x3\npuzzle: 1.3\nrules: diagonal", "", "", "bad-shape", "whole square boards", 3, 8),
        ("size: 5x5\ngenerate: {}\nrules: [killer]", "", "", "bad-shape", "the rule `jigsaw`", 3, 8),
    ],
)
def test_a_slip_gets_one_message_at_its_cell(project, stage, old, new, code, words, line, column):
    problem = project.write({"stages/a.yaml": stage.replace(old, new)}).only_problem()
    assert words in f"{problem.message}; {problem.hint}"
    assert (problem.code, problem.place.line, problem.place.column) == (code, line or problem.place.line, column)
