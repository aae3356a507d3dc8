"""The command `worksheets`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import replace
from pathlib import Path

from kidsudoku import (
    MAX_PUPILS,
    Campaign,
    Command,
    Console,
    Options,
    Problem,
    Pupil,
    error,
    errors_in,
    load_campaign,
    read_class_list,
    read_user_file,
    render,
    write_outputs,
)
from kidsudoku.flags import add_project_arguments, positive
from kidsudoku.wording import did_you_mean, nearest, plural, quoted

_MOST_BYTES_READ = 32 << 20


def _configure(parser: ArgumentParser) -> None:
    add_project_arguments(parser)
    who = parser.add_mutually_exclusive_group(required=True)
    who.add_argument("--pupils", type=Path, metavar="FILE", help="the class list: CSV, xlsx, or a name on each line")
    who.add_argument("--copies", type=positive, metavar="N", help="numbered sheets, with a line for the name")
    parser.add_argument("--out", type=Path, metavar="DIR", required=True, help="the folder for the three files")
    parser.add_argument("--chapter", metavar="NAME", help="only the stages of this chapter")
    parser.add_argument("--language", metavar="CODE", help="the language of the answers, and of pupils who have none")
    parser.add_argument("--force", action="store_true", help="replace files of these names that we did not write")


def _run(arguments: Namespace, console: Console) -> int:
    if (arguments.copies or 0) > MAX_PUPILS:
        raise ArgumentTypeError(f"--copies can be at most {MAX_PUPILS}")
    campaign, diagnostics = load_campaign(arguments.project, Options(root=arguments.root, language=arguments.language))
    if errors := errors_in(diagnostics):
        raise Problem(*errors)
    if arguments.pupils:
        data = read_user_file(arguments.pupils, limit=_MOST_BYTES_READ)
        pupils, diagnostics = read_class_list(data, str(arguments.pupils), campaign)
        if errors_in(diagnostics):
            raise Problem(*diagnostics)
        console.report(diagnostics)
    else:
        # Nobody knows whose group a copy will go to, so it has every stage.
        pupils = [Pupil("")] * arguments.copies
        campaign = replace(campaign, stages=tuple(replace(stage, groups=()) for stage in campaign.stages))
    if arguments.chapter is not None:
        campaign = _chapter_of(campaign, arguments.chapter)

    project = arguments.project if arguments.project.is_dir() else None
    artifacts, diagnostics = render(campaign, "book", project=project, root=arguments.root, pupils=pupils)
    console.report(diagnostics)
    write_outputs(arguments.out, artifacts, force=arguments.force, add=True)
    count = len(pupils) - sum(each.code == "no-worksheet" for each in diagnostics)
    sheets, answers = (arguments.out / each.path for each in artifacts[:2])
    console.print(f"Made worksheets for {plural(count, 'pupil')}. Print {sheets}, and keep {answers} for yourself.")
    return 0


def _chapter_of(campaign: Campaign, name: str) -> Campaign:
    """A chapter answers to its name in any language."""
    chapters = {stage.chapter: stage.chapter for stage in campaign.stages if stage.chapter}
    for stage in campaign.stages:
        chapters = {each.text: stage.chapter for each in stage.translations if each.key == "chapter"} | chapters
    wanted = " ".join(name.split())
    chapter = chapters.get(wanted) or {key.casefold(): each for key, each in chapters.items()}.get(wanted.casefold())
    if chapter is None:
        names = dict.fromkeys(stage.chapter for stage in campaign.stages if stage.chapter)
        hint = did_you_mean(name, chapters if nearest(name, chapters) else names)
        hint = hint if chapters else "write `chapter:` in the stage that starts one"
        raise Problem(error("unknown-chapter", f"there is no chapter called {quoted(name)}", hint=hint))
    return replace(campaign, stages=tuple(stage for stage in campaign.stages if stage.chapter == chapter))


WORKSHEETS = Command("worksheets", "make each pupil a sheet of their own, and an answer key", _configure, _run)
