import io

import openpyxl
import pytest

import workbooks
from kidsudoku import Campaign, Problem, Pupil, Stage, read_class_list
from kidsudoku.sudoku import Shape

ZOO = Campaign("Zoo", (Stage(Shape(1, 2, 1, 2), b"\1\0", groups=("red", "Blue")),))
TWO = [Pupil("Ana Gil", "red", "es"), Pupil("Bo Lee", "Blue")]


def read(text, campaign=ZOO):
    return read_class_list(text.encode() if isinstance(text, str) else text, "class.csv", campaign)


@pytest.mark.parametrize(
    "header",
    [
        "First name,Surname,Group,Home language",
        "名,姓,小组,语言",
        "Nombre,Apellidos,Grupo,Idioma",
        "Prénom,NOM,Groupe,Langue",
        "Vorname,Name,Gruppe,Sprache",
        "Nome,Sobrenome,Turma,Língua",
        "Имя,Фамилия,Группа,Язык",
        "名,姓,グループ,言語",
        "नाम,उपनाम,समूह,भाषा",
        "الاسم,اللقب,المجموعة,اللغة",
        "Student's first name,student_last_name,Group (maths),lang",
    ],
)
def test_headers_in_our_languages(header):
    assert read(f"{header}\nAna,Gil,red,es\nBo,Lee,blue,\n") == (TWO, [])


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffClass 3B, May;\r\n\r\nNo.;Pupil;Language;Group\r\n1; Ana  Gil ;Spanisch;RED\r\n;;\r\n2;Bo Lee;-;blue",
        "Pupils\nSurname\tFirst name\tClass\tSet\tLanguage\nGil\tAna\t3B\tred\tEspañol\nLee\tBo\t3B\tblue\nTotal\t2",
        "Ana Gil,ｒｅｄ,es\nBo Lee,blue,",
        "Nom de l'élève,groupe,langue\nAna Gil,red,espagnol\nBo Lee,blue".encode("utf-16"),
    ],
)
def test_lists_as_schools_keep_them(text):
    assert read(text) == (TWO, [])


def test_columns_without_a_header_make_one_name_with_a_warning():
    pupils, (problem,) = read("Pupils\nAna,Gil,red,es\nBo,Lee,blue,")
    assert pupils == TWO and "`Ana Gil` is taken as one name" in problem.message


def test_a_workbook_with_a_title_and_a_page_of_notes():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Remember the trip"])
    sheet = book.create_sheet("3B")
    for row in (["Year 3"], [], ["Name", "Group", "Language"], ["Ana Gil", "red", "es"], ["Bo Lee", "blue"]):
        sheet.append(row)
    book.save(file)
    assert read(file.getvalue()) == (TWO, [])


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Class 3B\n1. Sam\n2. Sam\n\n- Li\n", ["Sam", "Sam", "Li"]),
        ('Name\n"Lee, Bo"\n"Gil, Ana"', ["Lee, Bo", "Gil, Ana"]),
        ("姓,名\n李,明", ["李明"]),
        ("Name,Class\nSam,3B", ["Sam"]),
        ("# Sam\n=1+1\nTotal Recall", ["# Sam", "=1+1", "Total Recall"]),
    ],
)
def test_names(text, names):
    assert read(text) == ([Pupil(name) for name in names], [])


@pytest.mark.parametrize(
    ("row", "severity", "code", "hint"),
    [
        ("Bo,bleu,", "error", "unknown-group", "did you mean `Blue`?"),
        ("Bo,yellow,", "warning", "unknown-group", "choose from `red` or `Blue`"),
        ("Bo,,Deutsh", "warning", "unknown-language", "did you mean `Deutsch`?"),
        (",red,", "warning", "bad-class-list", ""),
    ],
)
def test_a_doubtful_row_is_named_by_its_line(row, severity, code, hint):
    _, (problem,) = read(f"name,group,language\nAna,red,\n{row}")
    assert (problem.severity, problem.code, problem.place.line) == (severity, code, 3)
    assert problem.hint.startswith(hint)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("name,group\n", "bad-class-list"),
        ('"Ana\nBo\nCy\n', "bad-class-list"),
        ("Ana\n" * 501, "too-large"),
        (b"%PDF-1.7", "unknown-format"),
        ("José".encode("cp1252"), "bad-encoding"),
    ],
    ids=["empty", "open quote", "long", "pdf", "legacy"],
)
def test_what_is_no_list_is_refused(text, code):
    with pytest.raises(Problem) as refusal:
        read(text)
    assert refusal.value.diagnostics[0].code == code


def test_a_failed_formula_is_no_name():
    _, (fault,) = read(workbooks.xlsx({"A": [["name"], ["Ana"], ["#REF!"]]}))
    assert (fault.severity, fault.code, fault.place.line) == ("error", "bad-class-list", 3)
