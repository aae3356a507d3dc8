"""A project's themes, as the studio shows and edits them."""

import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from kidsudoku.formats import EXTRA_FRAMES, SYMBOL_FRAMES, is_safe_name, slug
from kidsudoku.words import LANGUAGES, translatable

from ..editing.draft import Draft
from ..editing.texts import Written, languages_of, with_text
from ..names import numbered
from ..refusals import refusal, stale
from .picture_names import emoji_names, names_of
from .ready_sets import set_files

_PICTURE = re.compile(r".+\.(png|jpe?g|jpe|jfif|webp|gif|svg)", re.IGNORECASE)
_CAMERA_NAME = re.compile(
    r"(img|dsc|dscn|pxl|photo|image|screenshot|whatsapp image)?[\W\d_]*(at[\W\d_]+)?", re.IGNORECASE
)
_OWN = "my-pictures"


@dataclass(frozen=True, slots=True)
class Picture:
    key: str
    """As theme.yaml lists it, which may be without its ending."""
    file: str
    name: Written


@dataclass(frozen=True, slots=True)
class Folder:
    name: str
    description: str
    """The path of its theme.yaml, which need not exist."""
    keys: dict[str, Any]
    pictures: list[Picture]
    is_editable: bool
    """An atlas is not, and nor is a theme that lies somewhere else."""

    def path_of(self, file: str) -> str:
        return f"themes/{self.name}/{file}"


def theme_names(draft: Draft) -> list[str]:
    names = (name for name in draft.live.list("themes") if name.endswith(("/", ".plist")))
    return list(dict.fromkeys(name.removesuffix(".plist").rstrip("/") for name in names))


def folder_of(draft: Draft, theme: str) -> Folder:
    names = draft.live.list(f"themes/{theme}") if theme else ()
    own = next((name for name in names if name.lower() in ("theme.yaml", "theme.yml")), "theme.yaml")
    description = f"themes/{theme}/{own}"
    keys = draft.document(description).value() if names else {}
    keys = keys if isinstance(keys, dict) else {}
    masks = {posixpath.splitext(frame)[0] for frame in EXTRA_FRAMES}
    files = [name for name in names if _PICTURE.fullmatch(name) and posixpath.splitext(name)[0].lower() not in masks]
    is_atlas = "atlas" in keys or any(name.endswith(".plist") for name in names)
    listed = _listed(keys.get("pictures")) or [(file, "") for file in files]
    pictures = [Picture(key, _file_for(key, files), name) for key, name in listed]
    return Folder(theme, description, keys, pictures, bool(files) and not is_atlas and all(key for key, _ in listed))


def _listed(pictures: Any) -> list[tuple[str, Written]]:
    if isinstance(pictures, dict):
        return [(key, name or "") for key, name in pictures.items()]
    items = (
        each if isinstance(each, dict) else {"file": each} for each in (pictures if isinstance(pictures, list) else ())
    )
    return [(str(item.get("file") or ""), item.get("name") or "") for item in items]


def _file_for(key: str, files: Sequence[str]) -> str:
    stems = {file: posixpath.splitext(file)[0] for file in files}
    matches = (file for file, stem in stems.items() if key in (stem, re.sub(r"^[\d\W_]+", "", stem)))
    return key if key in files else next(matches, key)


def use_theme(draft: Draft, theme: str) -> None:
    draft.set_keys(draft.snapshot.campaign_file, {("theme",): theme or None})


def use_set(draft: Draft, name: str) -> None:
    """Copy a ready set into the project, unless it is there as it was copied."""
    for theme in numbered(name):
        files = set_files(name, theme)
        is_there = theme in theme_names(draft)
        if not is_there or all(draft.read(file.path) == file.content for file in files[:-1]):
            for file in () if is_there else files:
                draft.write(file.path, file.content)
            use_theme(draft, theme)
            return


def add_photo(draft: Draft, theme: str, name: str, data: bytes) -> str:
    """Return the theme that it is in. A set with a licence takes none, or the photo would be published under it."""
    from .photos import stored

    content, ending = stored(data)
    folder = folder_of(draft, theme)
    if not folder.is_editable or folder.keys.get("license"):
        folder = _own_theme(draft, theme)
    stem = posixpath.splitext(name)[0]
    words = "" if _CAMERA_NAME.fullmatch(stem) or len(stem) > 24 else re.sub(r"[-_\s]+", " ", stem).strip()
    _add(draft, folder, [(slug(words) or "photo", ending, content, words)])
    return folder.name


def add_emoji(draft: Draft, theme: str, chars: list[str]) -> str:
    """Return the theme that they are in, which is a new one if this is full."""
    from .openmoji import CREDIT, LICENSE, drawing, name_of

    folder = folder_of(draft, theme)
    if not folder.is_editable or len(folder.pictures) >= len(SYMBOL_FRAMES):
        folder = _own_theme(draft, theme)
    _add(draft, folder, [(slug(name_of(char)), ".svg", drawing(char), emoji_names(char)) for char in chars])
    author, credit = folder.keys.get("author") or "", f"Emoji: {CREDIT}, {LICENSE}"

    def credited(text: str) -> str:
        return text if CREDIT in text else "; ".join(filter(None, (text, credit)))

    authors = {name: credited(str(text or "")) for name, text in author.items()} if isinstance(author, dict) else None
    draft.set_keys(folder.description, {("author",): authors or credited(str(author))})
    return folder.name


def name_picture(draft: Draft, theme: str, key: str, name: str, language: str = "") -> None:
    folder = _for_editing(draft, theme, key)
    campaign, written = draft.snapshot.campaign, _picture(folder, key).name
    if len(languages := languages_of(campaign)) > 1 and isinstance(written, str):
        # The catalogue knows only the old name, so what it says in the other languages is written down.
        written = names_of(written, folder.keys.get("author"), languages)
    draft.set_keys(folder.description, {("pictures", key): with_text(campaign, written, language, name) or ""})


def move_picture(draft: Draft, theme: str, key: str, position: int) -> None:
    folder = _for_editing(draft, theme, key)
    order = [each.key for each in folder.pictures if each.key != key]
    order.insert(position, key)
    draft.write(folder.description, draft.document(folder.description).with_order(("pictures",), order).data)


def remove_picture(draft: Draft, theme: str, key: str) -> None:
    folder = _for_editing(draft, theme, key)
    draft.write(folder.path_of(_picture(folder, key).file), None)
    if len(folder.pictures) > 1:
        draft.set_keys(folder.description, {("pictures", key): None})
        return
    draft.write(folder.description, None)
    if draft.campaign_keys().get("theme") == theme:
        use_theme(draft, "")


def crop_picture(draft: Draft, theme: str, key: str, square: list[float]) -> None:
    from .photos import cropped

    folder = _for_editing(draft, theme, key)
    file = _picture(folder, key).file
    content, ending = cropped(draft.read(folder.path_of(file)) or b"", square)
    if file.lower().replace(".jpeg", ".jpg").endswith(ending):
        draft.write(folder.path_of(file), content)
        return
    new = _free_file(draft, folder, posixpath.splitext(file)[0], ending)
    draft.write(folder.path_of(new), content)
    draft.write(folder.path_of(file), None)
    names = {new if each.key == key else each.key: each.name for each in folder.pictures}
    draft.set_keys(folder.description, {("pictures",): names})
    draft.write(folder.description, draft.document(folder.description).with_order(("pictures",), [*names]).data)


def set_theme_key(draft: Draft, theme: str, path: list[str], value: Any, language: str = "") -> None:
    folder = folder_of(draft, theme)
    if language:
        value = with_text(draft.snapshot.campaign, folder.keys.get(path[0]), language, value)
    if path == ["author"]:
        _keep_our_names(draft, folder, value)
    draft.set_keys(folder.description, {tuple(path): value})


def _keep_our_names(draft: Draft, folder: Folder, new_author: Written) -> None:
    """The catalogue names only pictures that are credited to us, so under another credit its names are written down."""
    languages = list(dict.fromkeys([*languages_of(draft.snapshot.campaign), *LANGUAGES]))
    for picture in folder.pictures:
        names = names_of(picture.name, folder.keys.get("author"), languages)
        if names != names_of(picture.name, new_author, languages):
            list_by_name(draft, folder_of(draft, folder.name))
            draft.set_keys(folder.description, {("pictures", picture.key): names})


def _picture(folder: Folder, key: str) -> Picture:
    for picture in folder.pictures:
        if picture.key == key and folder.is_editable:
            return picture
    raise stale(folder.description)


def _for_editing(draft: Draft, theme: str, key: str) -> Folder:
    folder = folder_of(draft, theme)
    _picture(folder, key)
    list_by_name(draft, folder)
    return folder


def list_by_name(draft: Draft, folder: Folder) -> None:
    """Only `file: name` lines can hold both an order and names."""
    if folder.pictures and not isinstance(folder.keys.get("pictures"), dict):
        draft.set_keys(folder.description, {("pictures",): {each.key: each.name for each in folder.pictures}})


def _own_theme(draft: Draft, replacing: str) -> Folder:
    """Start a theme for the author's own pictures, and use it in place of another."""
    name = next(each for each in numbered(_OWN) if each not in theme_names(draft))
    folder = Folder(name, f"themes/{name}/theme.yaml", {}, [], is_editable=True)
    draft.set_keys(folder.description, {("fit",): "cover", ("margins",): "trim"})
    if replacing == draft.snapshot.campaign.theme:
        use_theme(draft, name)
    return folder


def _free_file(draft: Draft, folder: Folder, stem: str, ending: str) -> str:
    names = numbered(stem, ending)
    return next(each for each in names if draft.is_free(folder.path_of(each)) and not _is_reserved(each))


def _is_reserved(file: str) -> bool:
    return not is_safe_name(file) or f"{posixpath.splitext(file)[0]}.png" in EXTRA_FRAMES


def _add(draft: Draft, folder: Folder, pictures: Sequence[tuple[str, str, bytes, Written]]) -> None:
    """Each picture is a stem and an ending for its file, its contents, and its name."""
    if len(folder.pictures) + len(pictures) > len(SYMBOL_FRAMES):
        raise refusal(translatable("A set has at most nine pictures. Remove one first."))
    list_by_name(draft, folder)
    for stem, ending, content, name in pictures:
        file = _free_file(draft, folder, stem, ending)
        draft.write(folder.path_of(file), content)
        draft.set_keys(folder.description, {("pictures", file): name})
