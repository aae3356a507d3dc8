"""Where themes are looked for."""

from kidsudoku import Context
from kidsudoku.formats import is_safe_name


def theme_folders(context: Context) -> list[str]:
    return ["themes", *(path.replace("\\", "/").rstrip("/") for path in context.setting("theme_paths", ()))]


def find_theme(name: str, context: Context) -> str | None:
    """Return the path of a theme's files, without their endings, in the first folder that has one."""
    if not is_safe_name(f"{name}.plist"):
        return None
    stems = (f"{folder}/{name}" for folder in theme_folders(context))
    return next((stem for stem in stems if context.exists(f"{stem}.plist") or context.exists(f"{stem}.png")), None)


def theme_names(context: Context) -> list[str]:
    names = (name for folder in theme_folders(context) for name in context.list(folder))
    return [name.removesuffix(".plist") for name in names if name.endswith(".plist")]
