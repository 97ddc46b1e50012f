import json

import pytest

from agents_app.tools.schemas import plain_schema

TEXT = {"type": "string"}


@pytest.mark.parametrize(
    ("given", "plain"),
    [
        ({"anyOf": [{"type": "null"}, {"type": "integer"}], "title": "N"}, {"type": "integer"}),
        ({"type": ["null", "number"]}, {"type": "number"}),
        ({"const": "a"}, TEXT | {"enum": ["a"]}),
        ({"oneOf": [{"const": "a"}, {"const": "b"}]}, TEXT | {"enum": ["a", "b"]}),
        ({"enum": [1, 2]}, {"type": "integer", "description": "(one of: [1, 2])"}),
        (TEXT | {"format": "date", "description": "When"}, TEXT | {"description": 'When (format: "date")'}),
        ({"type": "array"}, {"type": "array", "items": TEXT}),
        ({"$ref": "https://schemas.example/a.json"}, TEXT),
        (True, TEXT),
        (
            {"allOf": [{"properties": {"a": TEXT}, "required": ["a", "gone"]}, {"properties": {"b": TEXT}}]},
            {"type": "object", "properties": {"a": TEXT, "b": TEXT}, "required": ["a"]},
        ),
    ],
)
def test_a_property_is_made_plain(given, plain):
    assert plain_schema({"properties": {"value": given}})["properties"] == {"value": plain}


def test_a_schema_that_refers_to_itself_stays_small():
    schema = {"properties": {f"p{n}": {"$ref": "#"} for n in range(30)}}
    assert len(json.dumps(plain_schema(schema))) < 50_000
