"""Warns where a stage takes far more effort than any before it."""

from collections.abc import Iterator

from kidsudoku import Campaign, Context, Diagnostic, Schema, hookimpl, warning


@hookimpl
def ks_schema() -> Schema:
    steepest = {
        "description": "How many times the effort of the hardest stage so far the next one may take.",
        "type": "number",
        "minimum": 1,
        "default": 3,
    }
    return Schema(options={"steepest": steepest})


@hookimpl
def ks_check_campaign(campaign: Campaign, context: Context) -> Iterator[Diagnostic]:
    hardest = 0.0
    for number, stage in enumerate(campaign.stages, start=1):
        if stage.grade is None:
            return  # A stage with an error leaves a hole in the curve, which would look like a jump.
        if hardest and stage.grade.effort > context.options["steepest"] * hardest:
            message = f"stage {number} takes {stage.grade.effort / hardest:.1f} times the effort of any before it"
            yield warning("difficulty-jump", message, stage.place, "put an easier stage before it")
        hardest = max(hardest, stage.grade.effort)
