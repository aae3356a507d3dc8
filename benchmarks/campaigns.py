"""Large projects to measure."""

from collections.abc import Iterator
from pathlib import Path

from kidsudoku import Stage
from kidsudoku.formats import stage_yaml
from kidsudoku.sudoku import Generator, Shape, Wish

_MIX = (((2, 2), ("easy",)), ((2, 3), ("easy", "normal")), ((3, 3), ("easy", "normal", "hard")))


def written_campaign(folder: Path, count: int) -> Path:
    """Make a project with a file for each stage: a third each 4x4, 6x6 and 9x9, at mixed levels."""
    (folder / "stages").mkdir(parents=True)
    (folder / "campaign.yaml").write_text("title: Large\n")
    generator = Generator()
    for number in range(count):
        box, levels = _MIX[number % 3]
        shape = Shape.of(box)
        (givens,) = generator.generate(Wish(shape=shape, difficulty=levels[number // 3 % len(levels)]))
        (folder / f"stages/{number}.yaml").write_text(stage_yaml(Stage(shape, givens, title=f"Stage {number}")))
    return folder


def generated_campaign(folder: Path) -> Path:
    folder.mkdir()
    requests = (("4x4", "easy", 334), ("6x6", "normal", 333), ("9x9", "normal", 333))
    lines = [f"- {{size: {size}, generate: {{difficulty: {level}, count: {n}}}}}" for size, level, n in requests]
    (folder / "campaign.yaml").write_text("\n".join(["title: Generated", "stages:", *lines]))
    return folder


def edits() -> Iterator[str]:
    """Yield ever new contents for one stage file, each with another 9x9."""
    shape = Shape.of((3, 3))
    for givens in Generator().generate(Wish(shape=shape, difficulty="normal", seed=1, count=10_000)):
        yield stage_yaml(Stage(shape, givens, title="Edited"))
