"""The work that is done for one entry or one stage at a time, and that needs no other."""

from collections.abc import Container, Sequence
from dataclasses import replace
from typing import Any

from kidsudoku.contract.naming import name_stages, source_of
from kidsudoku.contract.ruling import under_rules, with_its_shape
from kidsudoku.contract.solving import hold_to_keys, solves, unfit_to_solve
from kidsudoku.model import Diagnostic, Failure, Place, Problem, Request, Solution, Source, Stage, error, errors_in
from kidsudoku.wording import join_words, quoted

from ..plugins.dispatch import is_answer
from ..plugins.registry import plugin_failure
from ..project.opening import Project
from ..yaml.entries import Entry


def expand_entry(project: Project, entry: Entry) -> list[Stage | Request | Diagnostic]:
    """Check an entry against the schema, and have a plugin turn it into stages."""
    if not isinstance(entry.raw, dict):
        hint = "a stage is keys with values, such as `puzzle: 1.3`, with a space after each colon"
        return [error("bad-value", "this is not a stage", entry.place, hint)]
    checked = project.schemas.conform_stage(entry.raw, entry.place)
    source_keys = project.schemas.source_keys
    if checked.dropped.intersection((*source_keys, "rules")):
        return [*checked.diagnostics]
    overridden = {*checked.settings, *(source_keys if any(key in checked.settings for key in source_keys) else ())}
    settings = {**project.context.defaults_but(overridden), **checked.settings}
    present = [key for key in settings if key in source_keys]
    if len(present) != 1:
        # A key that is not known at all may well be the missing one, and is reported already.
        is_explained = not present and any(each.code == "unknown-key" for each in checked.diagnostics)
        return [
            *checked.diagnostics,
            *([] if is_explained else [_no_source(present, source_keys, settings, entry.place)]),
        ]

    source = source_of(settings, entry.place, project.hooks.yielded_keys)
    results: list[Any] = []
    if has_rules(project, source):
        try:
            source, results = with_its_shape(source, project.schemas.rule_kinds)
        except Failure:
            raise
        except Problem as problem:
            return [*checked.diagnostics, *problem.diagnostics]
    results += _call(project, "ks_expand_source", entry.place, source=source)
    if not is_answer(results):
        message = f"no plugin that is turned on made a stage of {quoted(present[0])}"
        results.append(error("no-source", message, entry.place.at(present[0], on_key=True), "check `plugins:`"))
    stages = [result for result in results if isinstance(result, Stage)]
    follow_ups = [
        each
        for each in results
        if isinstance(each, Diagnostic) and not checked.dropped.intersection(each.place.keys[:1])
    ]
    requests = [result for result in results if isinstance(result, Request)]
    # A puzzle that comes out of a file with its rules or its solution is whole, and `defaults` would spoil it.
    is_whole = "from" in settings and any(
        (stage.shape.rules and stage.shape != source.shape) or stage.solution for stage in stages
    )
    finished = finish_stages(project, stages, source, add_rules="rules" in checked.settings or not is_whole)
    return [*checked.diagnostics, *follow_ups, *finished, *requests]


def has_rules(project: Project, source: Source) -> bool:
    return "rules" in source.settings and "rules" not in project.hooks.yielded_keys


def finish_stages(
    project: Project, stages: Sequence[Stage], source: Source, *, add_rules: bool = True
) -> list[Stage | Diagnostic]:
    """Apply the keys that hold whichever plugin has made a source's stages."""
    ruled = (
        [*under_rules(stages, source, project.schemas.rule_kinds)]
        if add_rules and has_rules(project, source)
        else stages
    )
    sound = [each for each in ruled if isinstance(each, Stage)]
    return [*errors_in(ruled), *name_stages(sound, source, project.hooks.yielded_keys)]


def solve_stage(project: Project, stage: Stage) -> list[Solution | Diagnostic]:
    """Validate a stage and, if it is sound, solve it."""
    results = _call(project, "ks_validate_stage", stage.place, stage=stage)
    if not errors_in(results):
        results += unfit_to_solve(stage)
    if not errors_in(results):
        results += _call(project, "ks_solve_stage", stage.place, stage=stage)
    diagnostics = [each for each in results if isinstance(each, Diagnostic)]
    if errors_in(diagnostics):
        return [*diagnostics]
    if solution := next((each for each in results if isinstance(each, Solution)), None):
        return [*diagnostics, *hold_to_keys(stage, solution)]
    hint = "turn the plugin `solve` on again in campaign.yaml"
    return [*diagnostics, error("no-solver", "no plugin that is turned on solves stages", project.config.place, hint)]


def _call(project: Project, hook: str, place: Place, **arguments: Any) -> list[Any]:
    """Call a hook about one stage, which is then the place of whatever names none."""
    try:
        replies = project.hooks.replies(hook, context=project.context, **arguments)
    except Failure as failure:
        (fault, *_) = failure.diagnostics
        also = (fault.place,) if fault.place.file else ()
        raise Failure(replace(fault, place=place, also=also)) from failure.__cause__
    results = []
    for reply in replies:
        for result in reply.results:
            if isinstance(result, Solution) and not solves(result.cells, arguments["stage"]):
                raise plugin_failure(reply.plugin, f"returned a wrong solution from {hook}", place=place)
            is_adrift = isinstance(result, Diagnostic) and not result.place.file
            results.append(replace(result, place=place) if is_adrift else result)
    return results


def _no_source(present: Sequence[str], source_keys: Sequence[str], keys: Container[str], place: Place) -> Diagnostic:
    if present:
        message = f"this stage has {join_words(map(quoted, present))}, but can have only one of them"
        return error("no-source", message, place.at(present[-1], on_key=True), "keep one, or make two stages")
    hint = f"give it {join_words(map(quoted, source_keys), 'or')}"
    if "chapter" in keys:
        hint += "; a `chapter` is no stage by itself, but one more line in its first stage"
    return error("no-source", "this stage has no puzzle", place, hint)
