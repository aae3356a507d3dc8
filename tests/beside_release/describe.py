"""A program written against release 0.1. It prints as JSON all that a release finds in a pack or a game's file."""

import hashlib
import json
import sys
from pathlib import Path

import kidsudoku


def fields(value, names):
    return {name: getattr(value, name) for name in names.split()}


def described(path):
    campaign, diagnostics = kidsudoku.load_campaign(Path(path).read_bytes())
    stages = [
        fields(stage, "id title theme givens solution ambiguous")
        | fields(stage.shape, "box size")
        | {"level": stage.grade and stage.grade.level}
        for stage in campaign.stages
    ]
    return fields(campaign, "id title description author language license theme") | {
        "stages": stages,
        "themes": [fields(theme, "name symbols picture_names author license") for theme in campaign.themes],
        "errors": [each.code for each in diagnostics if each.severity == "error"],
        "resources": {each.name: hashlib.sha256(each.content).hexdigest() for each in campaign.resources},
    }


print(json.dumps([described(path) for path in sys.argv[1:]], default=bytes.hex))
