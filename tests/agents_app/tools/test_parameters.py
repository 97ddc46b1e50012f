"""Typed parameters: how a file gives them, what is refused, and what is sent."""

from urllib.parse import unquote

import pytest

from agents_app.models import Tool
from agents_app.teamfile import TeamFileError, dump, export_team, import_team, parse
from agents_app.tools import BadArguments, Outcome, ToolConfig
from agents_app.tools.actions import http_action
from agents_app.tools.result_variables import with_variables
from tests.agents_app.tools.calling import call

STOP = {"type": "object", "properties": {"city": {"type": "string"}, "nights": {"type": "integer"}}}
BOOKING = {
    "name": "Who is travelling",
    "seats": {"type": "integer", "minimum": 1},
    "cabin": {"type": "string", "enum": ["economy", "first"], "optional": True},
    "day": {"type": "string", "format": "date", "optional": True},
    "code": {"type": "string", "pattern": "^(a|aa)+$", "optional": True},
    "stops": {"type": "array", "items": STOP | {"required": ["city"]}, "optional": True},
}


def team_with(parameters, url="https://shop.example/", more=""):
    text = f"slug: t\nagents: [{{slug: a, tools: [x]}}]\ntools:\n- slug: x\n  url: {url}\n  parameters: "
    return import_team(parse(f"{text}{parameters}\n  {more}".encode(), "team.yaml"))


def test_a_files_values_get_their_types_and_survive_an_export(db):
    team = team_with(
        """
    name: Who
    note: {optional: true}
    seats: {type: integer, enum: [1, 2], default: 1, optional: yes}
    country: {type: [string, null], enum: [NO, 007, null]}
    home: {type: object, properties: {city: The city, floor: {type: number, maximum: 9.5, optional: true}}}
""",
        more="sets: {booking_id: booking.id}",
    )
    home = {
        "city": {"type": "string", "description": "The city"},
        "floor": {"type": "number", "maximum": 9.5},
    }
    stored = {
        "name": "Who",
        "note": {"type": "string", "optional": True},
        "seats": {"type": "integer", "enum": [1, 2], "default": 1, "optional": True},
        "country": {"type": ["string", "null"], "enum": ["NO", "007", None]},
        "home": {"type": "object", "properties": home, "required": ["city"]},
    }
    assert Tool.objects.get().parameters == stored

    exported = dump(export_team(team))
    Tool.objects.all().delete()
    import_team(parse(exported.encode(), "team.yaml"))
    assert Tool.objects.values_list("parameters", "sets").get() == (stored, {"booking_id": "booking.id"})


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (["{n: {type: int}}"], "“int” is not a type"),
        (["{n: {type: integer, optinal: true}}"], "Did you mean “optional”"),
        (["{n: {type: integer, enum: [one]}}"], "“one” is not of the type integer"),
        (["{n: {type: string, pattern: '('}}"], "“pattern” is not valid"),
        (["{n: {type: string, enum: a}}"], "“enum” is not valid"),
        (["{n: {$ref: 'https://shop.example/n.json'}}"], "is not followed"),
        (["{n: [a, b]}"], "must be a description, or a schema"),
        (["{n: " + "{items: " * 7 + "{}" + "}" * 8], "at most 6 levels"),
        (["{n: {optional: true}}", "https://shop.example/{n}"], "cannot be optional"),
        (["{}", "https://shop.example/", "sets: {id: 'orders[0]'}"], "orders.0.id"),
    ],
)
def test_a_mistake_in_a_file_is_named(db, given, cause):
    with pytest.raises(TeamFileError, match=f"tools.0.*{cause}"):
        team_with(*given)


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"seats": "two"}, "seats must be a whole number"),
        ({"seats": True}, "seats must be a whole number"),
        ({"seats": 0, "cabin": "roof"}, 'at least 1. cabin must be one of ["economy", "first"]'),
        ({"day": "tomorrow"}, 'day must have the format "date"'),
        ({"code": "a" * 80 + "!"}, "code must match"),
        ({"stops": [{"city": "Oslo"}, {"city": "Rome", "nights": 1.5}]}, "stops[1].nights must be a whole"),
        ({"stops": [{}]}, "stops[0] is not valid: 'city' is a required"),
    ],
)
def test_a_wrong_argument_is_refused_in_words_that_say_how_to_mend_it(wrong, cause):
    action = http_action(ToolConfig(slug="book", url="https://shop.example/", parameters=BOOKING))
    with pytest.raises(BadArguments) as refusal:
        action.bind({"name": "Ada", "seats": 2, **wrong}, {})
    assert cause in str(refusal.value)


async def test_a_body_keeps_its_types_and_holds_only_what_was_declared(shop):
    tool = ToolConfig(slug="book", method="POST", url=shop.url, parameters=BOOKING)
    stops = [{"city": "Oslo", "nights": None, "free": True}]
    await call(tool, {"name": 7, "seats": 2.0, "cabin": None, "stops": stops})
    assert shop.requests[0].body == b'{"name":7,"seats":2,"stops":[{"city":"Oslo"}]}'


@pytest.mark.parametrize(
    ("method", "query", "sent"),
    [
        ("GET", "", "tags=a&tags=b&ids=1,2&stop[city]=Oslo&open=false"),
        ("POST", "?t[]={tags}&page={page}&v=2&ids={ids}", "t[]=a&t[]=b&v=2&ids=1,2"),
    ],
)
async def test_lists_and_groups_in_a_query(shop, method, query, sent):
    parameters = {
        "tags": {"type": "array"},
        "ids": {"type": "array", "items": {"type": "integer"}, "explode": False},
        "page": {"type": "integer", "optional": True},
        "stop": STOP,
        "open": {"type": "boolean"},
    }
    tool = ToolConfig(slug="find", method=method, url=f"{shop.url}/{query}", parameters=parameters)
    await call(tool, {"tags": ["a", "b"], "ids": [1, 2], "stop": {"city": "Oslo"}, "open": False})
    assert unquote(shop.requests[0].target) == f"/?{sent}"


def test_a_reference_in_a_stored_row_is_not_fetched(shop):
    tool = ToolConfig(slug="book", url=shop.url, parameters={"n": {"$ref": shop.url + "/n.json"}})
    with pytest.raises(BadArguments, match="cannot be checked"):
        http_action(tool).bind({"n": 1}, {})
    assert shop.requests == []


@pytest.mark.parametrize(
    ("result", "variables", "note"),
    [
        ('{"orders": [{"id": 7}]}', {"order": 7}, ""),
        ('{"orders": null}', {"order": None}, ""),
        ('{"orders": []}', {}, "no single value at orders.0.id"),
        ('{"orders": [{"id": {}}]}', {}, "no single value"),
        ("Welcome", {}, "not whole JSON"),
    ],
)
def test_sets_takes_single_values_and_says_when_there_is_none(result, variables, note):
    outcome = with_variables(Outcome(True, result), {"order": "orders.0.id"})
    assert outcome.variables == variables
    assert note in outcome.text if note else outcome.text == result
