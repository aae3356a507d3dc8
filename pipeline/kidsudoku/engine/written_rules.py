"""Whether a pack's rules will be the same once they are YAML again, and their plugins read them."""

import json
from collections.abc import Iterable

from ..kinds import read_rule
from ..model import Diagnostic, Place, Problem, Stage, warning
from ..sudoku.boards.rules import Rule, constraints_digest
from ..wording import plural, quoted
from .rule_reading import checked_rules, rule_kinds


def check_written_rules(stages: Iterable[Stage]) -> list[Diagnostic]:
    """Return a warning for each rule that no installed plugin brings, or that one would read in another way."""
    numbers: dict[str, list[int]] = {}
    for number, stage in enumerate(stages, start=1):
        for rule in stage.shape.rules:
            if not _reads_alike(rule, stage.shape.cols):
                numbers.setdefault(rule.name, []).append(number)
    return [_warning(name, found) for name, found in numbers.items()]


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
