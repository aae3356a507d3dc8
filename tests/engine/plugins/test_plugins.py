import textwrap

import pytest

from support import FOUR, ONE_ROW, line

HEADER = "from kidsudoku import *\nfrom kidsudoku.sudoku import Shape\n"


def with_plugin(project, code, options="{}", stage=ONE_ROW):
    return project.write(
        {
            "campaign.yaml": f"title: Zoo\nplugins:\n  ./mine.py: {options}",
            "mine.py": HEADER + textwrap.dedent(code),
            "stages/a.yaml": stage,
        }
    )


AGES = """
    @hookimpl
    def ks_schema():
        return Schema(options={"oldest": {"type": "integer", "default": 6}}, stage_keys={"age": {"type": "integer"}})

    @hookimpl
    def ks_validate_stage(stage, context):
        if stage.settings["age"] > context.options["oldest"]:
            yield warning("too-old", "too old", stage.place.at("age"))
"""


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("", [("too-old", "stages/a.yaml", 1, 6)]),
        ("{oldest: 9}", []),
        ("{oldest: nine}", [("bad-value", "campaign.yaml", 3, 23)]),
        ("false", [("unknown-key", "stages/a.yaml", 1, 1)]),
    ],
)
def test_a_plugin_adds_checked_options_and_stage_keys(project, options, expected):
    assert with_plugin(project, AGES, options, f"age: 8\n{ONE_ROW}").problems() == expected


def test_the_printed_schema_has_a_plugins_keys(project, ks):
    with_plugin(project, AGES)
    assert '"oldest"' in ks("schema", "campaign", project).out
    assert '"age"' in ks("schema", "stage", project).out


def test_a_plugin_adds_a_source_a_resource_and_an_output(project):
    code = """
        @hookimpl
        def ks_schema():
            return Schema(source_keys={"rows": {"type": "string"}})

        @hookimpl
        def ks_expand_source(source, context):
            if "rows" in source.settings:
                for first in context.read(source.settings["rows"]).split():
                    yield source.stage(Shape(1, 2, 1, 2), bytes([int(first), 0]))

        @hookimpl
        def ks_collect_resources():
            return Resource("hello.txt", b"hello")

        @hookimpl
        def ks_pack(campaign):
            return Artifact("list/solutions.bin", b"".join(stage.solution for stage in campaign.stages))
    """
    campaign = with_plugin(project, code, stage="title: Pair\nrows: rows.txt").write({"rows.txt": "2 1"}).packed()
    assert [(stage.title, line(stage.givens)) for stage in campaign.stages] == [("Pair 1", "2."), ("Pair 2", "1.")]
    assert campaign.resources[0].content == b"hello"
    assert project.outputs()["list/solutions.bin"] == bytes([2, 1, 1, 2])


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("import nowhere", "cannot be imported: ModuleNotFoundError"),
        ("def (", "cannot be imported: SyntaxError"),
        ("@hookimpl\ndef ks_pak(): pass", "did you mean `ks_pack`?"),
        ("@hookimpl\ndef ks_schema(): return Schema(stage_keys={'a': {'type': 'int'}})", "`a` a faulty JSON Schema"),
        ("@hookimpl\ndef ks_collect_resources(): return Resource('../a', b'')", "plain file name"),
        ("def ks_pack(): pass", "without @hookimpl"),
        ("@hookimpl\ndef ks_pack(campain): pass", "unknown argument `campain`; did you mean `campaign`?"),
        ("@hookimpl\ndef ks_validate_stage(): raise Problem('too hard')", "a Problem is made of diagnostics"),
        ("@hookimpl\ndef ks_pack(): raise Failure([error('a', 'b')])", "a Problem is made of diagnostics"),
        ("@hookimpl\ndef ks_pack(): raise Problem(error('a', 5))", "a code, a message"),
        ("@hookimpl\ndef ks_pack(): return Artifact('Week 1: go.txt', b'')", "work on Windows too"),
        ("@hookimpl\ndef ks_pack(): yield 1 / 0", "failed in ks_pack: ZeroDivisionError"),
        ("@hookimpl\ndef ks_pack(): raise SystemExit(0)", "failed in ks_pack: SystemExit"),
        ("@hookimpl\ndef ks_pack(): return 'text'", "returned str, but must return Artifact"),
        ("@hookimpl\ndef ks_pack(): return Artifact('a', 'text')", "content as bytes"),
        ("@hookimpl\ndef ks_pack(): return Artifact('../a', b'')", "inside the output folder"),
        ("@hookimpl\ndef ks_pack(): return Artifact('Campaign.pcd', b'')", "output of `pack`"),
        ("@hookimpl\ndef ks_pack(): return Artifact('game', b'')", "output of `pack`"),
        ("@hookimpl\ndef ks_pack(): return [Artifact('a', b'')] * 2", "another of its outputs"),
        ("@hookimpl\ndef ks_solve_stage(): return Solution(bytes([3, 2, 1]))", "wrong solution"),
        ("@hookimpl\ndef ks_validate_stage(stage): stage.settings['x'] = 1", "read-only"),
        ("@hookimpl\ndef ks_validate_stage(): return error('a', 'b', 'hint')", "a Place"),
        ("@hookimpl(wrapper=True)\ndef ks_pack():\n  yield\n  return []", "wraps ks_pack"),
        ("@hookimpl\ndef ks_collect_resources(): return Resource('campaign.json', b'')", "cannot be called"),
    ],
)
def test_a_faulty_plugin_is_named_and_changes_no_output(project, code, words):
    with_plugin(project, "").build()
    before = project.outputs()
    report = with_plugin(project, code).build()
    (diagnostic,) = report.diagnostics
    assert (report.status, project.outputs()) == (3, before)
    assert "`./mine.py`" in diagnostic.message
    assert words in diagnostic.message


def test_a_failure_names_the_stage_and_the_plugins_line_without_a_traceback(project, ks):
    with_plugin(project, "@hookimpl\ndef ks_validate_stage():\n  raise KeyError('oops')")
    ran = ks(project)
    assert ran.status == 3
    assert ran.err.startswith("stages/a.yaml:1:1: error[plugin-failed]")
    assert "see also mine.py:5" in ran.err
    assert "Traceback" not in ran.err
    assert "Traceback" in ks(project, "--debug").err


def test_what_a_plugin_prints_stays_out_of_a_json_report(project, ks):
    with_plugin(project, "print('hello')")
    assert ks(project, "--format", "json").lines[0]["ok"]


def test_a_module_beside_a_plugin_can_be_imported_and_counts_as_its_code(project):
    with_plugin(project, "@hookimpl\ndef ks_validate_stage():\n  import words\n  return warning('a', words.WORD)")
    assert [project.write({"words.py": f"WORD = '{word}'"}).only_problem().message for word in "ab"] == ["a", "b"]


def test_a_plugin_cannot_see_the_last_builds_outputs(project):
    with_plugin(
        project, "@hookimpl\ndef ks_pack(context): return Artifact('seen', bytes([context.exists('build/seen')]))"
    )
    project.build()
    project.build(cache=False)
    assert project.outputs()["seen"] == bytes([False])


def test_a_plugin_adds_a_format_a_solver_a_theme_and_a_command(project, ks, monkeypatch):
    code = """
        from kidsudoku.formats import theme_from_pictures

        @hookimpl
        def ks_read_puzzles(data, name):
            if name.endswith(".pairs"):
                return [Stage(Shape(1, 2, 1, 2), bytes(2), place=Place(name, 1))]

        @hookimpl
        def ks_solve_stage():
            return Solution(bytes([2, 1]), ambiguous=True)

        @hookimpl
        def ks_load_theme(name):
            dot = '<svg viewBox="0 0 2 2"><circle r="%d"/></svg>'
            return theme_from_pictures(name, {f"{n}.png": ("dot", (dot % n).encode()) for n in (1, 2)})

        @hookimpl
        def ks_commands():
            return Command("greet", "say hello", lambda parser: None, lambda arguments, console: console.print("hello"))
    """
    campaign = with_plugin(project, code, stage="from: a.pairs\ntheme: dots").write({"a.pairs": ""}).packed()
    assert (line(campaign.stages[0].solution), campaign.themes[0].symbols) == ("21", 2)
    monkeypatch.chdir(project.path)
    assert ks("greet").out == "hello\n"


@pytest.mark.parametrize(
    "hook", ["ks_schema", "ks_read_puzzles", "ks_expand_source", "ks_solve_stage", "ks_load_theme"]
)
def test_a_remark_alone_is_kept_and_leaves_the_work_to_the_next_plugin(project, hook):
    with_plugin(project, f"@hookimpl\ndef {hook}(): return note('hello', 'hello')", stage="from: a.txt\ntheme: numbers")
    report = project.write({"a.txt": "1.3..41221.3.32."}).build()
    assert (report.ok, report.stages, [each.code for each in report.diagnostics]) == (True, 1, ["hello"])


def test_an_output_may_be_yaml_in_an_output_folder_inside_the_project(project):
    with_plugin(project, "@hookimpl\ndef ks_pack(): return Artifact('levels.yaml', b'')")
    assert [project.build(out=project / "dist").ok for _ in range(2)] == [True, True]


def test_a_packer_gets_the_steps_that_solve_a_stage(project):
    code = """
        @hookimpl
        def ks_pack(campaign):
            return Artifact("cells", bytes(sorted(step.cells[0] for step in campaign.stages[0].steps())))
    """
    with_plugin(project, code, stage=FOUR).build()
    assert list(project.outputs()["cells"]) == [1, 3, 4, 10, 12, 15]


def test_a_plugin_whose_hooks_are_not_found_is_pointed_out(project):
    code = "class Mine:\n  @hookimpl\n  def ks_pack(self): pass"
    (found,) = with_plugin(project, code).build(strict=True).diagnostics
    assert (found.severity, found.code, found.place.line) == ("note", "no-hooks", 3)


def test_a_test_that_misses_an_output_is_told_why_the_build_failed(project):
    with_plugin(project, "@hookimpl\ndef ks_pack(): 1 / 0").build()
    with pytest.raises(FileNotFoundError, match="ZeroDivisionError"):
        project.output("mine.txt")
