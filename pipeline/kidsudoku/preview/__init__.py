"""For programs that show a project in a browser while it is edited, as `watch --serve` and the studio do."""

from ..engine.watch.live import LiveEntry, LiveProject, Snapshot
from .news import News
from .server import serving_page
from .views import shape_view, stage_view, steps_view, theme_view

__all__ = [
    "LiveEntry",
    "LiveProject",
    "News",
    "Snapshot",
    "serving_page",
    "shape_view",
    "stage_view",
    "steps_view",
    "theme_view",
]
