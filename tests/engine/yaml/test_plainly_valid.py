import json

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kidsudoku.engine.project.schemas import Schemas
from kidsudoku.engine.yaml.plainly_valid import is_plainly_valid
from support import ROOT
from tiers import examples

STAGE = json.loads((ROOT / "schemas/stage.schema.json").read_bytes())
SCHEMAS = [STAGE, Schemas().merged("campaign"), json.loads((ROOT / "schemas/theme.schema.json").read_bytes())]
KEYS = [
    "title",
    "puzzle",
    "solution",
    "generate",
    "count",
    "clues",
    "from",
    "to",
    "id",
    "unique",
    "difficulty",
    "rules",
]
KEYS += ["killer", "cages", "sums", "diagonal", "stages", "plugins", "languages", "pictures", "fit", "en", "nothing"]
VALUES = st.recursive(
    st.sampled_from([None, True, False, -1, 0, 1, 1.0, 2**32, "", " ", "easy", "cover", "1.3"]),
    lambda inner: st.lists(inner, max_size=2).map(tuple) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=2),
    max_leaves=4,
)


@settings(max_examples=examples(400))
@given(st.sampled_from(KEYS), VALUES)
def test_it_never_passes_what_jsonschema_refuses(key, value):
    for schema in SCHEMAS:
        for mapping in ({key: value}, {"title": "Zoo", key: value}):
            if is_plainly_valid(mapping, schema, schema):
                assert jsonschema.Draft202012Validator(schema).is_valid(json.loads(json.dumps(mapping)))


@pytest.mark.parametrize(
    ("stage", "expected"),
    [
        ({"title": {"en": "Cow"}, "puzzle": ("1.3",), "solution": "123", "id": 7, "rules": {"diagonal": True}}, True),
        ({"generate": {"count": 2, "clues": {"from": 9, "to": 8}, "difficulty": "easy"}}, True),
        ({"generate": {"clues": {"from": 9}}}, False),
        ({"id": True}, False),
    ],
)
def test_usual_stages_need_no_jsonschema(stage, expected):
    assert is_plainly_valid(stage, STAGE, STAGE) == expected


def test_a_keyword_that_it_does_not_know_is_left_to_jsonschema():
    assert not is_plainly_valid(3, {"multipleOf": 3}, {})
