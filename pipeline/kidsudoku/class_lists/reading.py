"""From the rows of a class list to pupils, each with a group and a language that the campaign knows."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence

from ..model import MAX_PUPILS, Campaign, Diagnostic, Place, Problem, Pupil, error, warning
from ..wording import did_you_mean, join_words, nearest, quoted
from ..words import LANGUAGES, language_tag
from .headings import Columns, columns_of, folded, kind_of, name_columns
from .tables import TOP_ROWS, Row, tables_in

_MOST_BYTES = 4 << 20
_LONGEST_NAME = 120
_NOTHING = ("n/a", "#n/a", "na", "none", "null")
"""What people write for an empty cell."""
_REMARK = re.compile(
    r"sep=|(grand )?(total|summe|gesamt|итого|всего|合计|合計|कुल|المجموع)(?![ ]?[^\W\d])", re.IGNORECASE
)
_BULLET = re.compile(r"^(\d{1,3}[.)、]\s*|\d{1,3} |[-*•–] )(?=\D)")
_FAMILY_FIRST = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+")


def read_class_list(data: bytes, file: str, campaign: Campaign) -> tuple[list[Pupil], list[Diagnostic]]:
    """Return the pupils of a CSV file, a workbook or a name a line, and diagnostics.

    A pupil whose group has an error is returned too, for an editor to show. Raises Problem when there is no list.
    """
    if len(data) > _MOST_BYTES:
        message = f"a class list can have at most {_MOST_BYTES >> 20} MB"
        raise Problem(error("too-large", message, Place(file), "copy just the names into a new file"))
    groups = {_key(group): group for stage in campaign.stages for group in stage.groups}
    rows, diagnostics = _chosen_table(tables_in(data, file), file)
    at = _header_at(rows)
    if at is not None and len(rows[at][1]) == 1 and any(len(row) > 1 for _, row in rows[at:]):
        # One word cannot name several columns, so it is a title.
        rows, at = rows[at + 1 :], None
    if at is not None:
        columns = columns_of(rows[at][1])
        rows = [row for row in rows[at + 1 :] if columns_of(row[1]) != columns and not _is_remark(row[1])]
        names = name_columns(columns)
        # A school's "Class" is mostly 3B for everybody, and then it is no group of the campaign's.
        if "class" in columns and any(_key(_field(row, columns["class"])) in groups for _, row in rows):
            columns.setdefault("group", columns["class"])
    else:
        rows = [row for row in rows if not _is_remark(row[1]) and not _is_title(row[1])]
        names, columns = _guessed_columns(rows, groups)
        if len(names) > 1 and rows:
            message = f"the list has no header, so {quoted(_name(rows[0][1], names))} is taken as one name"
            hint = "if that is wrong, add a first row that names the columns: name, group, language"
            diagnostics.append(warning("bad-class-list", message, Place(file, rows[0][0]), hint))
    if len(rows) > MAX_PUPILS:
        message = f"this list has more than {MAX_PUPILS} pupils, which is the limit"
        raise Problem(error("too-large", message, Place(file), "make the worksheets a class at a time"))

    pupils = []
    for number, row in rows:
        group, language = (_value(row, columns.get(kind)) for kind in ("group", "language"))
        name, tag = _name(row, names), language_tag(language)
        pupil = Pupil(name, groups.get(_key(group), group), tag or "")
        diagnostics += _faults(pupil, "" if tag else language, groups, Place(file, number))
        if name:
            pupils.append(pupil)
    if not pupils:
        raise Problem(error("bad-class-list", "there are no names in this list", Place(file), "write one on each line"))
    return pupils, diagnostics


def _chosen_table(tables: Mapping[str, list[Row]], file: str) -> tuple[list[Row], list[Diagnostic]]:
    filled = [name for name, rows in tables.items() if rows]
    lists = [name for name in filled if _header_at(tables[name]) is not None] or filled
    if len(lists) < 2:
        return tables[lists[0]] if lists else [], []
    message = f"only the sheet {quoted(lists[0])} is read, and not {join_words(map(quoted, lists[1:6]), 'or')}"
    return tables[lists[0]], [warning("bad-class-list", message, Place(file), "move the one you mean to the front")]


def _header_at(rows: Sequence[Row]) -> int | None:
    """A title such as "Pupils" can pass for a header, so the row that names the most columns wins."""
    counts = [len(columns_of(fields)) for _, fields in rows[:TOP_ROWS]]
    if not any(counts):
        return None
    at = counts.index(max(counts))
    return at + 1 if counts[at + 1 : at + 2] == [counts[at]] else at


def _is_remark(row: Sequence[str]) -> bool:
    return bool(_REMARK.match(next(filter(None, row)))) or not any(map(folded, row))


def _is_title(row: Sequence[str]) -> bool:
    """Know "Class 3B" and "Pupils:" from a name."""
    text = " ".join(filter(None, row))
    return text.endswith(":") or (" " in text and kind_of(text.split()[0]) == "class")


def _guessed_columns(rows: Sequence[Row], groups: Mapping[str, str]) -> tuple[list[int], Columns]:
    """Without a header, tell the columns by what they hold."""
    names: list[int] = []
    columns: Columns = {}
    some = [row for _, row in rows[:MAX_PUPILS]]
    for at in range(max(map(len, some), default=0)):
        values = [value for row in some if (value := _field(row, at))]
        if names and any(_key(value) in groups for value in values):
            columns.setdefault("group", at)
        elif names and values and 2 * sum(_is_ours(value) for value in values) > len(values):
            columns.setdefault("language", at)
        elif any(char.isalpha() for value in values for char in value):
            names.append(at)
    return names, columns


def _key(group: str) -> str:
    return unicodedata.normalize("NFKC", group).casefold()


def _is_ours(language: str) -> bool:
    return (language_tag(language) or "").partition("-")[0] in LANGUAGES


def _field(row: Sequence[str], at: int | None) -> str:
    return row[at] if at is not None and at < len(row) else ""


def _value(row: Sequence[str], at: int | None) -> str:
    """A group may be called by a single sign, such as a star, but a dash means none."""
    value = _field(row, at)
    is_dash = all(unicodedata.category(char) == "Pd" for char in value)
    return "" if is_dash or value.casefold() in _NOTHING else value


def _name(row: Sequence[str], columns: Sequence[int]) -> str:
    parts = [part for at in columns if (part := _BULLET.sub("", _field(row, at)))]
    if len(parts) == 2:
        first, last = parts
        if _FAMILY_FIRST.fullmatch(first + last):
            return last + first
        # "Name" beside "Surname" can be the whole name.
        if last.startswith(f"{first} ") or first.endswith(f" {last}"):
            return max(parts, key=len)
    return " ".join(parts)


def _faults(pupil: Pupil, unknown_language: str, groups: Mapping[str, str], place: Place) -> Iterator[Diagnostic]:
    who, group = quoted(pupil.name), pupil.group
    if not pupil.name:
        if group:
            yield warning("bad-class-list", "this row has no name, so it gets no sheet", place)
        return
    if pupil.name.isupper() and re.fullmatch(r"#\S+[!?]|#N/A", pupil.name):
        yield error("bad-class-list", f"{who} is a spreadsheet's error, and no name", place, "type the name there")
    if len(pupil.name) > _LONGEST_NAME:
        message = f"{who} is too long for a name, which has at most {_LONGEST_NAME} letters"
        yield error("bad-class-list", message, place, "write one name on each line")
    if groups and group and _key(group) not in groups:
        message, hint = f"no stage is for the group {quoted(group)}", did_you_mean(group, groups.values())
        if nearest(group, groups):
            yield error("unknown-group", message, place, f"{hint} Or leave it empty, for the stages that everyone gets")
        else:
            yield warning("unknown-group", f"{message}, so {who} gets only those for everyone", place, hint)
    if unknown_language:
        message = f"{quoted(unknown_language)} is no language that we know, so {who} gets the campaign's"
        match = nearest(unknown_language, LANGUAGES.values())
        hint = f"did you mean {quoted(match)}?" if match else "write its code, such as `es` or `pl`"
        yield warning("unknown-language", message, place, hint)
