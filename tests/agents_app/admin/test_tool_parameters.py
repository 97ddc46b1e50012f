"""A tool's parameters as rows, and trying a tool that has typed ones."""

import pytest
from django.urls import reverse

from agents_app.models import Tool
from tests.agents_app.admin.editing import form_values, refusal, save, url_of
from tests.agents_app.tools.test_parameters import BOOKING

IMPORTED = BOOKING | {
    "either": {"anyOf": [{"type": "string"}, {"type": "integer"}]},
    "odd": {"type": "object", "properties": {"a.b": {"type": ["string", "null"]}}},
}


@pytest.fixture
def tool(db):
    return Tool.objects.create(slug="book", method="POST", url="https://shop.example/", parameters=IMPORTED)


def rows(*typed):
    return {
        f"parameters-{index}-{column}": value
        for index, row in enumerate(typed, start=100)
        for column, value in ({"kind": "string"} | row).items()
    }


def column(values, name, which):
    row = next(key for key, value in values.items() if key.endswith("-was") and value == name)
    return row.removesuffix("was") + which


def test_every_kind_of_parameter_can_be_typed(admin_client):
    typed = rows(
        {"name": "Full name"},
        {"name": "seats", "kind": "integer", "minimum": "1", "description": "How many"},
        {"name": "sizes", "kind": "list of number", "choices": "1\r\n2.5", "optional": "on"},
        {"name": "stops", "kind": "list of object"},
        {"name": "stops.city"},
        {"name": "stops.pets", "kind": "boolean", "optional": "on", "minimum": "left over"},
        {"name": ""},
    )
    save(
        admin_client, url_of(Tool, "add"), slug="book", url="https://shop.example/", sets="id: a.id", **typed
    )

    members = {"city": {"type": "string"}, "pets": {"type": "boolean"}}
    assert Tool.objects.get().sets == {"id": "a.id"}
    assert Tool.objects.get().parameters == {
        "full_name": "Full name",
        "seats": {"type": "integer", "minimum": 1, "description": "How many"},
        "sizes": {"type": "array", "items": {"type": "number", "enum": [1, 2.5]}, "optional": True},
        "stops": {"type": "array", "items": {"type": "object", "properties": members, "required": ["city"]}},
    }


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"name": "seats"}, "is there twice"),
        ({"name": "seats.row"}, "that is a group"),
        ({"name": "", "description": "Whose?"}, "needs a name"),
        ({"name": "n", "kind": "integer", "choices": "few"}, "n: “few” is not of the type integer"),
        ({"name": "n", "description": "a\0"}, "Null characters"),
    ],
)
def test_a_wrong_row_is_named(admin_client, tool, row, cause):
    assert cause in refusal(admin_client, url_of(tool), **rows(row))["parameters"]


def test_editing_rows_keeps_what_they_do_not_show(admin_client, tool):
    values = form_values(admin_client, url_of(tool))
    save(admin_client, url_of(tool), **{column(values, "code", "name"): "voucher"})

    expected = dict(IMPORTED)
    expected["voucher"] = expected.pop("code")
    assert Tool.objects.get().parameters == expected


def test_the_last_row_can_be_removed(admin_client, tool):
    values = form_values(admin_client, url_of(tool))
    admin_client.post(url_of(tool), {k: v for k, v in values.items() if not k.startswith("parameters")})
    assert Tool.objects.get().parameters == {}


def test_a_stale_form_keeps_anothers_rows_or_shows_the_conflict(admin_client, tool):
    stale, staler = (form_values(admin_client, url_of(tool)) for _tab in range(2))
    save(admin_client, url_of(tool), **rows({"name": "theirs"}))

    assert admin_client.post(url_of(tool), stale | {"description": "Books."}).status_code == 302
    assert Tool.objects.get().parameters == IMPORTED | {"theirs": ""}
    conflict = admin_client.post(url_of(tool), staler | rows({"name": "mine"}))
    assert "Theirs has “theirs (Text, required)”" in conflict.text


def test_a_typed_tool_is_tried_with_no_json(admin_client, shop, settings):
    settings.HANDOFF_PRIVATE_HOSTS = ["127.0.0.1"]
    parameters = BOOKING | {"rows": {"type": "array", "items": {"type": "integer"}}}
    tool = Tool.objects.create(
        slug="b", method="POST", url=shop.url, parameters=parameters, sets={"trip": "id"}
    )
    typed = {"name": "Ada", "seats": "2", "stops.city": "Oslo", "rows": "3\r\n4"}
    shop.answer({"id": "B-7"})

    page = admin_client.post(
        reverse("admin:tool_try", args=[tool.pk]), {f"argument-{name}": text for name, text in typed.items()}
    )
    assert shop.requests[0].json == {"name": "Ada", "seats": 2, "stops": [{"city": "Oslo"}], "rows": [3, 4]}
    assert "trip: B-7" in page.text
