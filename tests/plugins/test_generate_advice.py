"""Does just what the hint of a refused request says, and expects the puzzles."""

import random
import re

import pytest

from kidsudoku.sudoku import LEVELS, SYMMETRIES, Generator, Impossible, Shape, Wish, size_text
from support import all_shapes
from tiers import one_in


def followed(hint, keys):
    """Yield the request that each of a hint's choices leads to."""
    for choice in hint.split("; or "):
        written = dict(re.findall(r"`(?:--)?(\w+):? ([^`]+)`", choice))
        left_out = re.findall(r"`(?:--)?(\w+)`", choice)
        assert written or left_out, hint
        yield {key: value for key, value in (keys | written).items() if key not in left_out}


def generate(keys):
    numbers = {key: tuple(map(int, re.findall(r"\d+", str(value)))) for key, value in keys.items()}
    typed = {key: found[0] if len(found) == 1 else found or keys[key] for key, found in numbers.items()}
    shape = Shape.of(typed.pop("box"), typed.pop("size"))
    return list(Generator().generate(Wish(shape=shape, **typed)))


def doubtful_request(shape, dice):
    def clues():
        cells = shape.cell_count
        return dice.choice([dice.randrange(shape.symbols), dice.randrange(cells), cells - 1, cells + 3])

    keys = {
        "box": size_text(shape.box),
        "size": size_text(shape.size),
        "seed": dice.randrange(100),
        "count": dice.choice([1, 3, 12, 40 if shape.cell_count < 20 else 2]),
        "difficulty": dice.choice([None, *LEVELS]),
        "clues": dice.choice([None, clues(), clues(), f"{clues()}-{clues()}"]),
        "symmetry": dice.choice([None, *SYMMETRIES]),
        "unique": dice.choice([None, None, None, False]),
    }
    return {key: value for key, value in keys.items() if value is not None}


def refusal_of(keys):
    try:
        generate(keys)
    except Impossible as refusal:
        return refusal
    return None


@pytest.mark.parametrize("shape", one_in(8, all_shapes()), ids=str)
def test_every_choice_of_a_hint_can_be_had(shape):
    dice, refused = random.Random(str(shape)), 0
    while refused < 2:
        keys = doubtful_request(shape, dice)
        if refusal := refusal_of(keys):
            refused += 1
            for other in followed(refusal.hint, keys):
                assert len(set(generate(other))) == int(other["count"]), (keys, refusal.hint)
                assert LEVELS.index(other.get("difficulty", "starter")) <= LEVELS.index(
                    keys.get("difficulty", "starter")
                )


@pytest.mark.parametrize(
    ("flags", "kept"),
    [
        ("--difficulty starter --clues 19", "difficulty"),
        ("--clues 12 --count 60", "count"),
        ("--difficulty easy --clues 90-10 --count 9", "difficulty"),
        ("--size 6x6 --difficulty hard --clues 34", "size"),
        ("--size 4x4 --symmetry mirror --clues 13-5 --count 6", "symmetry"),
        ("--box 2x2 --size 2x4 --symmetry diagonal --clues 5", "size"),
        ("--box 1x3 --size 1x3 --count 19 --seed 4", "seed"),
        ("--box 1x2 --count 1500 --seed 4", "seed"),
    ],
)
def test_the_commands_hint_is_in_flags_that_work(ks, flags, kept):
    keys = dict(re.findall(r"--(\w+) (\S+)", flags))
    refused = ks("generate", "--jobs", 1, *flags.split())
    assert (refused.status, "evil" in refused.err) == (1, False)
    for other in followed(refused.err.partition("hint")[2], keys):
        ran = ks("generate", "--jobs", 1, *(f"--{key}={value}" for key, value in other.items()))
        assert (ran.status, len(ran.out.split()), other[kept]) == (0, int(other.get("count", 1)), keys[kept])


def stage_of(keys):
    wish = ", ".join(f"{key}: {value}" for key, value in keys.items() if key not in ("box", "size"))
    return f"- {{box: {keys['box']}, size: {keys['size']}, generate: {{{wish}}}}}\n"


ROW, FOUR = {"box": "1x3", "size": "1x3"}, {"box": "2x2", "size": "4x4"}


@pytest.mark.parametrize(
    "requests",
    [
        [FOUR | {"clues": "{from: 16, to: 2}", "count": 5}],
        [FOUR | {"difficulty": "hard", "symmetry": "mirror", "count": 3}],
        [ROW | {"count": 12}, ROW | {"count": 12}],
        [ROW | {"count": 18}, ROW | {"count": 1}],
        [ROW | {"clues": 1, "count": 10}, ROW | {"count": 12}],
        [ROW | {"clues": 1, "count": 10}, ROW | {"clues": 3, "count": 10}],
    ],
)
def test_the_hints_of_a_build_allow_for_its_seed_and_its_other_requests(project, requests):
    project.write({"campaign.yaml": "title: Zoo\nseed: 3", "stages/a.yaml": "".join(map(stage_of, requests))})
    hints = {each.place.line: each.hint for each in project.build().diagnostics if each.code == "cannot-generate"}
    assert hints
    mended = [next(followed(hints[line], keys)) if line in hints else keys for line, keys in enumerate(requests, 1)]
    assert project.write({"stages/a.yaml": "".join(map(stage_of, mended))}).problems() == []
