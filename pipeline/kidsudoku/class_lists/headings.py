"""What the columns of a class list are called, in our ten languages."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

Columns = dict[str, int]
"""From a kind of column to where it is."""

NAME_KINDS = ("first", "last", "name", "pupil")
_HEADINGS = {
    "first": "first, first name, given name, forename, christian name, prénom, Vorname, primer nombre, nombre de pila, "
    "primeiro nome, nome próprio, имя, 名, पहला नाम, प्रथम नाम, الاسم الأول",
    "last": "last, last name, surname, family name, nom de famille, Nachname, Familienname, apellido, primer apellido, "
    "sobrenome, apelido, фамилия, 姓, 名字, 苗字, उपनाम, कुलनाम, अंतिम नाम, اسم العائلة, اللقب, الاسم الأخير",
    "name": "name, full name, preferred name, nom, nom complet, nom prénom, nom et prénom, prénom nom, Name Vorname, "
    "nombre, nombre completo, nombre y apellidos, apellidos y nombre, nome, nome completo, фио, фи, фамилия имя, "
    "фамилия и имя, имя и фамилия, 姓名, 氏名, 名前, なまえ, नाम, पूरा नाम, الاسم, اسم, الاسم الكامل",
    "pupil": "pupil, student, child, children, learner, kid, élève, enfant, Schüler, Schülerin, Schülerinnen, Kind, "
    "alumno, alumna, estudiante, aluno, aluna, estudante, criança, ученик, ученика, ученики, учащийся, 学生, "
    "生徒, 児童, छात्र, विद्यार्थी, الطالب, التلميذ",
    "group": "group, group name, set, team, table, ability, maths group, math group, maths set, math set, "
    "ability group, ability set, maths ability, math ability, table group, groupe, équipe, groupe de niveau, "
    "groupe de besoin, Gruppe, Mathegruppe, Leistungsgruppe, "
    "Lerngruppe, grupo, equipo, equipe, группа, 组, 小组, 组别, 分组, グループ, 班, समूह, المجموعة, مجموعة",
    "class": "class, form, level, classe, niveau, Klasse, clase, nivel, turma, класс, уровень, 班级, クラス, 組, "
    "कक्षा, स्तर, الصف, الفصل, المستوى",
    "language": "language, lang, locale, home language, first language, preferred language, mother tongue, langue, "
    "langue maternelle, Sprache, Muttersprache, Familiensprache, idioma, lengua, lengua materna, língua, "
    "língua materna, язык, родной язык, 语言, 母语, 言語, 母語, भाषा, मातृभाषा, اللغة, لغة",
}
_JOINING_WORDS = "s, of, the, de, del, do, da, l, des, legal, का, の"
_MOST_LETTERS = 60


def folded(text: str) -> str:
    """Return just the letters and digits of a text, without capitals or accents."""
    return "".join(char for char in unicodedata.normalize("NFKD", text.casefold()) if char.isalnum())


@cache
def _kinds() -> dict[str, str]:
    return {folded(heading): kind for kind, listed in _HEADINGS.items() for heading in listed.split(",")}


@cache
def _about_a_pupil() -> re.Pattern[str]:
    """Match what "Name of the pupil" and "Student's name" have more than "Name"."""
    pupil, joining = ("|".join(map(folded, each.split(","))) for each in (_HEADINGS["pupil"], _JOINING_WORDS))
    return re.compile(f"^({pupil})({joining})?(?=.)|({joining}){{0,2}}({pupil})s?$")


def kind_of(heading: str) -> str | None:
    word = folded(re.sub(r"[(\[（].*", "", heading[:_MOST_LETTERS]))
    bare = _about_a_pupil().sub("", word)
    spellings = (word, word.removesuffix("s"), bare, f"s{bare}", f"l{bare}", bare.removesuffix("s"))
    return next((_kinds()[each] for each in spellings if each in _kinds()), None)


def columns_of(row: Sequence[str]) -> Columns:
    """Return the columns that a row names, or none if it is no header."""
    columns: Columns = {}
    for at, heading in enumerate(row):
        if heading and (kind := kind_of(heading)):
            columns.setdefault(kind, at)
    return columns if any(kind in columns for kind in NAME_KINDS) else {}


def name_columns(columns: Columns) -> list[int]:
    """Return the columns of a name, the first name's first. "Name" is whichever part has no column of its own."""
    first, last, plain = (columns.get(kind) for kind in ("first", "last", "name"))
    parts = (plain if first is None else first, plain if last is None else last)
    return list(dict.fromkeys(at for at in parts if at is not None)) or [columns["pupil"]]
