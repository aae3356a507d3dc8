"""Whether a pack's rules will be the same once they are YAML again, and their plugins read them."""

import json
from collections.abc import Collection, Iterable, Iterator

from ..kinds import read_rule
from ..model import Diagnostic, Place, Problem, Stage, warning
from ..sudoku.boards.rules import Rule, constraints_digest
from ..wording import plural, quoted
from .rule_reading import checked_rules, installed_schemas, rule_kinds


def check_written_rules(stages: Iterable[Stage]) -> list[Diagnostic]:
    """Return a warning for each rule that a new project would not read as it was packed."""
    numbers: dict[str, list[int]] = {}
    names: dict[str, None] = {}
    for number, stage in enumerate(stages, start=1):
        for rule in stage.shape.rules:
            names[rule.name] = None
            if not _reads_alike(rule, stage.shape.cols):
                numbers.setdefault(rule.name, []).append(number)
    return [*(_warning(name, found) for name, found in numbers.items()), *_plugins_to_list(names)]


def _plugins_to_list(rules: Collection[str]) -> Iterator[Diagnostic]:
    for name in rules:
        if plugin := installed_schemas().bringer_of(name):
            message = f"the rule {quoted(name)} comes from the plugin {quoted(plugin)}, which is not turned on yet"
            yield warning("unknown-rule", message, hint=f"list it in the new campaign.yaml: `plugins: [{plugin}]`")


def _reads_alike(rule: Rule, side: int) -> bool:
    if rule.name not in rule_kinds() or not rule.written:
        return False
    try:
        value = checked_rules({rule.name: json.loads(rule.written)}, rule_kinds(), Place()).get(rule.name)
        read, _ = read_rule(rule_kinds()[rule.name], value, side, Place())
    except Problem:
        return False
    return constraints_digest(read.constraints) == constraints_digest(rule.constraints)


def _warning(name: str, numbers: list[int]) -> Diagnostic:
    where = f"stage {numbers[0]}" + (f" and {plural(len(numbers) - 1, 'more stage')}" if numbers[1:] else "")
    if name in rule_kinds():
        message = (
            f"the rule {quoted(name)} of {where} is written otherwise than it was packed, or means something else here"
        )
        return warning(
            "bad-rule", message, hint="it may be from another plugin of that name; ask the campaign's author"
        )
    message = f"the rule {quoted(name)} of {where} comes from a plugin that is not installed here"
    hint = "it is written out all the same, but a build needs that plugin; ask the campaign's author for it"
    return warning("unknown-rule", message, hint=hint)
