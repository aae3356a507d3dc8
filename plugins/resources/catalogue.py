"""Where themes are looked for."""

from contextlib import suppress

from kidsudoku import Context, Problem
from kidsudoku.formats import is_safe_name


def theme_folders(context: Context) -> list[str]:
    return ["themes", *(path.replace("\\", "/").rstrip("/") for path in context.setting("theme_paths", ()))]


def find_theme(name: str, context: Context) -> str | None:
    """Return the path of a theme's folder, or of its pair without the endings, wherever it comes first."""
    if not is_safe_name(name):
        return None
    for folder in theme_folders(context):
        with suppress(Problem):  # A folder that cannot be read is reported once, for the whole campaign.
            context.exists(folder)
            stem = f"{folder}/{name}"
            if any(_is_there(f"{stem}{ending}", context) for ending in ("", ".plist", ".png")):
                return stem
    return None


def _is_there(path: str, context: Context) -> bool:
    """A link that leads outside is there too, so that reading it says what is wrong."""
    try:
        return context.exists(path)
    except Problem:
        return True


def theme_names(context: Context) -> list[str]:
    names = (name for folder in theme_folders(context) for name in context.list(folder))
    return list(
        dict.fromkeys(name.removesuffix(".plist").rstrip("/") for name in names if name.endswith((".plist", "/")))
    )
