"""The immutable values that travel through a build."""

from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any, Literal, NoReturn

from .sudoku import Grade, Shape, Step, solving_steps

MAX_STAGES = 100_000
MAX_PUPILS = 500
CAMPAIGN_FILES = ("campaign.yaml", "campaign.yml")
CAMPAIGN_WORDS = ("title", "description", "author", "language", "license")
"""The fields of a campaign, and keys of its file, that hold an author's own text."""
TRANSLATED_WORDS = ("title", "description", "author", "license")
"""Those of them that may be given by language."""
GAME_THEMES = ("numbers", "animals", "fruits")
"""The themes that the game brings itself, and that a pack names without carrying them."""

Severity = Literal["error", "warning", "note"]


class Settings(dict[str, Any]):
    """The keys of a YAML mapping. They are read-only, because every plugin sees the same ones."""

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError("settings are read-only; copy them with dict() first")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[type["Settings"], tuple[dict[str, Any]]]:
        return Settings, (dict(self),)


@dataclass(frozen=True, slots=True)
class Place:
    """Where something is written.

    A place in YAML is named by its keys, and gets a line and a column only when it is reported, so a
    cached result stays right when its stage moves. For any other file, give `line` yourself.
    """

    file: str = ""
    line: int | None = None
    column: int | None = None
    width: int = 1
    _: KW_ONLY
    entry: str = ""
    """Which of the file's stages; the engine fills it in."""
    keys: tuple[str | int, ...] = ()
    offset: int | None = None
    """One character of the value's text, instead of the whole value."""
    on_key: bool = False
    """The last key itself, instead of its value."""
    text: str = ""
    """The line as it is written; the engine fills it in."""
    origin: "Place | None" = None
    """For a line of a puzzle file, the stage that names the file and has the keys; the engine fills it in."""

    def at(self, *keys: str | int, offset: int | None = None, on_key: bool = False) -> "Place":
        """Return the place of a value further in, such as `stage.place.at("theme")`."""
        return replace(self, keys=(*self.keys, *keys), offset=offset, on_key=on_key)


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """One problem, in words that a parent understands: `message` says what, and `hint` what to do."""

    severity: Severity
    code: str
    message: str
    place: Place = Place()
    hint: str = ""
    also: tuple[Place, ...] = ()
    """More places that take part, such as the other cell of a clash."""


def error(
    code: str, message: str, place: Place | None = None, hint: str = "", *, also: Iterable[Place] = ()
) -> Diagnostic:
    """Describe something that stops the build."""
    return Diagnostic("error", code, message, place or Place(), hint, tuple(also))


def warning(
    code: str, message: str, place: Place | None = None, hint: str = "", *, also: Iterable[Place] = ()
) -> Diagnostic:
    """Describe a likely mistake, which stops the build only with `--strict`."""
    return Diagnostic("warning", code, message, place or Place(), hint, tuple(also))


def note(
    code: str, message: str, place: Place | None = None, hint: str = "", *, also: Iterable[Place] = ()
) -> Diagnostic:
    """Describe something worth knowing, which never stops the build."""
    return Diagnostic("note", code, message, place or Place(), hint, tuple(also))


def errors_in(results: Iterable[object]) -> list[Diagnostic]:
    """Return the errors among diagnostics, or among a hook's results."""
    return [each for each in results if isinstance(each, Diagnostic) and each.severity == "error"]


class Problem(Exception):
    """Bad input. Raising it from a hook is the same as returning its diagnostics."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        if not all(isinstance(each, Diagnostic) for each in diagnostics):
            raise TypeError("a Problem is made of diagnostics, as in Problem(error(code, message))")
        super().__init__(*diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "; ".join(diagnostic.message for diagnostic in self.diagnostics)

    def within(self, place: Place) -> "Problem":
        """Return the same problem, with `place` for each diagnostic that names no file."""
        placed = (each if each.place.file else replace(each, place=place) for each in self.diagnostics)
        return type(self)(*placed)


class Failure(Problem):
    """A plugin or the environment failed, through no fault of the input."""


@dataclass(frozen=True, slots=True)
class Translation:
    """One of an author's texts in one language. `key` is its field, such as "title", or else "picture 3"."""

    key: str
    language: str
    text: str


@dataclass(frozen=True, slots=True)
class Stage:
    """One puzzle of a campaign. Packers always get it with a solution, a grade and an id."""

    shape: Shape
    givens: bytes
    solution: bytes | None = None
    _: KW_ONLY
    title: str = ""
    theme: str = ""
    """Empty for the campaign's theme."""
    id: int | None = None
    ambiguous: bool = False
    """Whether it has several solutions."""
    grade: Grade | None = field(default=None, compare=False)
    settings: Mapping[str, Any] = field(default_factory=Settings, compare=False)
    """The keys of the source that it came from."""
    place: Place = field(default=Place(), compare=False)
    chapter: str = ""
    """Once the stages are checked together, each has the chapter that it is in, and not only the first."""
    translations: tuple[Translation, ...] = ()
    groups: tuple[str, ...] = ()
    """The groups of pupils whose worksheets have it. Empty for everyone's."""
    meta: Any = field(default=None, hash=False)
    """The author's own data, as read-only mappings, tuples and JSON's plain values. None when there is none."""

    def __post_init__(self) -> None:
        if not isinstance(self.givens, bytes) or len(self.givens) != self.shape.cell_count:
            raise ValueError(f"the givens of a {self.shape} board are {self.shape.cell_count} bytes")

    def steps(self) -> list[Step]:
        """Work out the steps that lead a player to this stage's solution."""
        return solving_steps(self.shape, self.givens, self.solution)


@dataclass(frozen=True, slots=True)
class Source:
    """One entry of a stage file: checked against the schema, and with the campaign's defaults applied."""

    settings: Mapping[str, Any]
    place: Place
    translations: tuple[Translation, ...] = ()
    """Of a text that is written by language, `settings` has only the first."""
    shape: Shape | None = None
    """With `rules`, the board that they are on, which `read_board` and `read_shape` then go by."""

    def stage(self, shape: Shape, givens: bytes, solution: bytes | None = None) -> Stage:
        """Make a stage of this source. The engine adds its title, theme and id."""
        return Stage(shape, givens, solution, settings=self.settings, place=self.place)


@dataclass(frozen=True, slots=True)
class Request:
    """A promise of `count` stages, which can be kept only once the campaign's other puzzles are known."""

    source: Source
    count: int


@dataclass(frozen=True, slots=True)
class Solution:
    """What a solver found out about a stage."""

    cells: bytes
    _: KW_ONLY
    ambiguous: bool = False
    """True lets a stage that is silent on `unique` pass with a warning. The solutions are counted in any case."""
    grade: Grade | None = None
    """Left out, it is worked out by the technique ladder."""


@dataclass(frozen=True, slots=True)
class Atlas:
    """A theme as the game reads it: the contents of NAME.plist and NAME.png."""

    plist: bytes = field(repr=False)
    png: bytes = field(repr=False)


@dataclass(frozen=True, slots=True)
class Theme:
    """The pictures that stand for the symbols."""

    name: str
    atlas: Atlas | None = None
    """None for the game's own themes."""
    _: KW_ONLY
    symbols: int = 9
    """How many symbols, from 1 on, have a picture."""
    picture_names: tuple[str, ...] = ()
    author: str = ""
    license: str = ""
    originals: tuple[bytes, ...] = field(default=(), repr=False, compare=False)
    """Larger copies of the pictures, where there were any. `formats.symbol_png` draws on them."""
    translations: tuple[Translation, ...] = ()


@dataclass(frozen=True, slots=True)
class Resource:
    """A file that travels inside the pack, under a bare file name."""

    name: str
    content: bytes = field(repr=False)


@dataclass(frozen=True, slots=True)
class Campaign:
    """Stages in play order, with their art."""

    title: str
    stages: tuple[Stage, ...] = ()
    _: KW_ONLY
    description: str = ""
    author: str = ""
    language: str = ""
    license: str = ""
    id: str = ""
    """The UUID as text, or empty for a local campaign."""
    theme: str = ""
    """Empty for the game's default."""
    themes: tuple[Theme, ...] = ()
    resources: tuple[Resource, ...] = ()
    place: Place = field(default=Place(), compare=False)
    progress_id: str = ""
    """What players' progress is kept under, whatever the title becomes. It may be empty."""
    languages: tuple[str, ...] = ()
    """Those that a player can choose beside `language`, as they are written."""
    translations: tuple[Translation, ...] = ()

    def theme_names(self) -> list[str]:
        """Return the name of each theme in use, in alphabetical order."""
        return sorted({self.theme, *(stage.theme for stage in self.stages)} - {""})

    def theme_name_of(self, stage: Stage) -> str:
        """Return the name of the theme that a stage is shown in. Empty means the game's default."""
        return stage.theme or self.theme

    def theme_of(self, stage: Stage | None = None) -> Theme | None:
        """Return a stage's theme, or the campaign's own. None means the game's default."""
        name = self.theme_name_of(stage) if stage else self.theme
        return next((theme for theme in self.themes if theme.name == name), None)


@dataclass(frozen=True, slots=True)
class Pupil:
    """One child of a class list. No build, pack or cache ever holds one."""

    name: str
    group: str = ""
    language: str = ""
    """A tag, or empty for the campaign's."""


@dataclass(frozen=True, slots=True)
class Artifact:
    """A file to write. Its path is relative to the output folder, with forward slashes."""

    path: str
    content: bytes = field(repr=False)
