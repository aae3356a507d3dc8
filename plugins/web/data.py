"""What the page knows about a campaign. page/puzzle/stage.js reads it."""

import base64
import io
from functools import partial
from typing import Any

from kidsudoku import Campaign, Context, Theme
from kidsudoku.formats import board_line, symbol_png
from kidsudoku.sudoku import STEP_SENTENCES, Shape

from .boards import TECHNIQUES, board_data, puzzle_of, steps_text
from .stand_ins import stand_ins

_PICTURE_SIDE = 256


def campaign_data(campaign: Campaign, context: Context) -> dict[str, Any]:
    stages = campaign.stages
    shapes: dict[Shape, int] = {}
    boards = [board_line(stage.givens + b" " + (stage.solution or b"")) for stage in stages]
    needed = dict(sorted({(campaign.theme_name_of(stage), stage.shape.symbols) for stage in stages}))
    with_art = [(theme, needed.get(theme.name, 0)) for theme in campaign.themes if theme.atlas]
    with_emoji = [{"name": theme.name, "emoji": emoji} for theme, emoji in stand_ins(campaign).items()]
    steps = context.map(steps_text, [*map(puzzle_of, (stage.shape for stage in stages), boards)], "Explaining")
    rows = [
        (
            stage.id,
            stage.title,
            campaign.theme_name_of(stage),
            stage.ambiguous,
            stage.grade and stage.grade.level,
            shapes.setdefault(stage.shape, len(shapes)),
            own_boards,
            own_steps,
        )
        for stage, own_boards, own_steps in zip(stages, boards, steps, strict=True)
    ]
    return {
        "title": campaign.title,
        "id": campaign.id,
        "progressId": campaign.progress_id,
        "techniques": TECHNIQUES,
        "sentences": STEP_SENTENCES,
        "themes": [*context.map(theme_data, with_art, "Drawing"), *with_emoji],
        "boards": context.map(board_data, [*shapes], "Drawing"),
        "stages": rows,
        "groups": {index: stage.groups for index, stage in enumerate(stages) if stage.groups},
    }


def theme_data(job: tuple[Theme, int]) -> dict[str, Any]:
    """Pictures are most of a page's size, so it gets only as many as its largest stage needs."""
    from concurrent.futures import ThreadPoolExecutor

    theme, count = job
    with ThreadPoolExecutor(2) as pool:
        pictures = list(pool.map(partial(_picture, theme), range(1, min(count, theme.symbols) + 1)))
    return {"name": theme.name, "pictures": pictures}


def _picture(theme: Theme, symbol: int) -> str:
    from PIL import Image, WebPImagePlugin  # noqa: F401  (importing this one spares Pillow loading all its plugins)

    buffer = io.BytesIO()
    Image.open(io.BytesIO(symbol_png(theme, symbol, _PICTURE_SIDE))).save(buffer, "WEBP", quality=80, method=2)
    return f"data:image/webp;base64,{base64.b64encode(buffer.getvalue()).decode()}"
