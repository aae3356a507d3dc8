"""A campaign's difficulty curve, on two lines of a terminal."""

import math
import sys
from collections import Counter
from collections.abc import Sequence

from kidsudoku.sudoku import LEVELS, Grade

_WIDTH = 60


def curve_lines(grades: Sequence[Grade]) -> list[str]:
    if not grades:
        return []
    counts = Counter(grade.level for grade in grades)
    lines = ["  levels: " + ", ".join(f"{counts[level]:,} {level}" for level in LEVELS if counts[level])]
    if len(grades) > 1:
        lines.append(f"  effort: {_bars([grade.effort for grade in grades])}  (first stage to last)")
    return lines


def _bars(efforts: Sequence[float]) -> str:
    """Effort grows a thousandfold from one row to a 9x9, so the scale is logarithmic."""
    bars = "▁▂▃▄▅▆▇█" if "utf" in (sys.stdout.encoding or "").lower() else "_.-=+*#@"
    width = min(_WIDTH, len(efforts))
    groups = (efforts[len(efforts) * at // width : len(efforts) * (at + 1) // width] for at in range(width))
    heights = [math.log1p(sum(group) / len(group)) for group in groups]
    lowest, span = min(heights), max(1.0, max(heights) - min(heights))
    return "".join(bars[round((height - lowest) / span * (len(bars) - 1))] for height in heights)
