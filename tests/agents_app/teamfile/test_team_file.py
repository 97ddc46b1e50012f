import json
import random
from pathlib import Path

import pytest
import yaml
from django.core.management import CommandError, call_command

from agents_app.models import LanguageModel, Provider, Team, Tool
from agents_app.spec import AgentSpec, AnswerSpec, EdgeSpec
from agents_app.teamfile import MAX_BYTES, TeamFileError, dump, export_team, import_team, parse
from agents_app.teamfile.spec import ModelSpec, ProviderSpec, TeamFile, ToolSpec
from agents_app.teams.revisions import live_revision
from agents_app.teams.starters import load_starter, starter_slugs
from agents_app.text import unique_slug
from tests.agents_app.teams.samples import SUPPORT, live, load

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("without_embeddings")]

SMALL = "slug: t\nagents:\n  - slug: a\n"
PAIR = SMALL + "  - slug: b\n"
PROVIDER = "providers: [{slug: p, base_url: 'http://ollama:11434/v1'}]\n"


def test_words_numbers_and_dates_stay_as_typed():
    typed = ["no", "on", "007", "1.10", "2024-01-02", "12:30", "1e3", "null", "0x1F"]
    spec = live(
        load(f"{SMALL}    name: No\n    keywords: [{', '.join(typed)}]\nvariables: {{on: 1.10}}\npublic: no")
    )
    assert list(spec.agents[0].keywords) == typed
    assert (spec.agents[0].name, spec.variables, spec.public) == ("No", {"on": "1.10"}, False)


def test_json_numbers_in_text_stay_as_typed():
    team = load('{"slug": 7, "agents": [{"slug": "a", "keywords": [1.10, true]}]}', "t.json")
    assert (team.slug, live(team).agents[0].keywords) == ("7", ("1.10", "true"))


@pytest.mark.parametrize(
    ("typed", "level"), [("off", "off"), ("'off'", "off"), ("false", "off"), ("high", "high"), ("", None)]
)
def test_reasoning_is_read_and_round_trips(typed, level):
    team = load(f"{SMALL}    reasoning: {typed}")
    exported = dump(export_team(team))
    assert live(team).agents[0].reasoning == yaml.safe_load(exported)["agents"][0].get("reasoning") == level
    assert live_revision(load(exported).pk).number == 1


def test_sharing_results_and_the_limit_on_tool_calls_have_defaults_and_round_trip():
    edges = "edges: [{source: a, target: b, share_results: true}, {source: b, target: a}]\n"
    assert live(load(PAIR + edges)).max_tool_calls_per_turn == 30
    team = load(PAIR + edges + "max_tool_calls_per_turn: 5")
    spec = live(load(dump(export_team(team))))
    assert ([edge.share_results for edge in spec.edges], spec.max_tool_calls_per_turn) == ([True, False], 5)


def test_an_empty_value_means_the_default():
    spec = live(
        load(SMALL + "    keywords:\n    kind:\n    examples:\n      -\nrouter:\nedges: ~\nvariables: {a: }")
    )
    assert (spec.agents[0].keywords, spec.agents[0].kind, spec.agents[0].examples) == ((), "ai", ())
    assert (spec.router.mode, spec.variables) == ("cascade", {"a": ""})


def test_a_comma_inside_braces_stays_in_its_sentence():
    team = load(
        SMALL + "    answers: [{question: Price?, answer: It is 1,200, or less, today., source_url: }]"
    )
    assert live(team).agents[0].answers[0].answer == "It is 1,200, or less, today."


def test_anchors_and_merges_work():
    team = load("slug: t\nagents:\n  - &a {slug: a, keywords: [x]}\n  - {<<: *a, slug: b}")
    assert [(agent.slug, agent.keywords) for agent in live(team).agents] == [("a", ("x",)), ("b", ("x",))]


def test_the_way_a_file_was_saved_makes_no_difference(team):
    as_json = json.dumps(export_team(team), indent="\t")
    for text, filename in [
        (SUPPORT, "t.yml"),
        (f"---\n{SUPPORT}---\n", "t.yaml"),
        (as_json, "t.JSON"),
        (as_json, ""),
    ]:
        load("\ufeff" + text.replace("\n", "\r\n"), filename)
        assert live_revision(team.pk).number == 1


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (SMALL + "    keywrods:", "line 4, agents[0].keywrods: Unknown key. Did you mean “keywords”?"),
        (SMALL + "router: {zzz: 1}", "The keys here are: mode, model"),
        (SMALL + "slug: u", "line 4, slug: This key is given twice"),
        ('{"slug": "t", "agents": [{"slug": "a", "slug": "b"}]}', "agents[0].slug: This key is given twice"),
        ('{"slug": "t",\n}', "line 2: This is not valid JSON"),
        (SMALL + "  - slug: A", "line 4, agents[1].slug: Two agents have the slug"),
        (SMALL + "  - name: B", "line 4, agents[1].slug: This is required"),
        (SMALL + "  - slug: 机票", "“机票” is not a slug"),
        (SMALL + "    temperature: 0,5", "“0,5” is not a number"),
        (SMALL + "    temperature: nan", "“nan” is not a number"),
        (SMALL + "    max_tokens: true", "“true” is not a whole number"),
        (SMALL + "    kind: robot", "“robot” must be 'ai' or 'human'"),
        (SMALL + "    reasoning: on", "“on” must be 'off', 'low', 'medium' or 'high'"),
        (SMALL + "max_tool_calls_per_turn: 0", "must be at least 1"),
        (SMALL + "    keywords: refund", "must be a list"),
        (
            SMALL + "    examples:\n      - Error: it broke",
            "line 5, agents[0].examples[0]: This must be text",
        ),
        (SMALL + "    examples:\n      - Où est #123", "“#123” would be dropped as a comment"),
        (SMALL + "chat:\n  colour: #ff0000", "“#ff0000” would be dropped as a comment"),
        (SMALL + "instructions: {{ company }} is us", "starts with “{” needs quotes"),
        (SMALL + "instructions: !be kind", "starts with “!” needs quotes"),
        (SMALL + "name: a: b", "line 4: This is not valid YAML"),
        ("slug:\xa0t\nname: T", "no-break space"),
        ("```yaml\n" + SMALL + "```", "backticks"),
        (SMALL + "\tname: A", "line 4: This line is indented with a tab"),
        (SMALL + 'name: "a\\0"', "line 4, name: This holds a NUL"),
        (SMALL + "name: a\0", "line 4: This holds a NUL"),
        ('{"slug": "t", "name": "\\ud800"}', "name: This holds a U+D800"),
        (SMALL + "    email: nobody", "not an e-mail address"),
        (SMALL + "    answers: [{question: q, answer: a, source_url: 'javascript:x'}]", "web address"),
        (SMALL + "chat: {origins: [example.com]}", "must be a site"),
        (SMALL + "format: 2", "reads only format 1"),
        (SMALL + "entry_agent: aa", "no agent “aa”. Did you mean “a”?"),
        (SMALL + "    model: big", "line 4, agents[0].model: “big” is neither under “models”"),
        (SMALL + "    tools: [x]", "agents[0].tools[0]: “x” is neither"),
        (SMALL + "edges: [{source: a, target: z}]", "edges[0].target: This team has no agent “z”"),
        (SMALL + "edges: [{source: a, target: a}]", "cannot hand over to itself"),
        (PAIR + "edges: [{source: a, target: b}, {source: a, target: b}]", "already a handoff"),
        (PAIR + "edges: [{source: a, target: b, requires: {reason: Why}}]", "requires.reason"),
        (PAIR + "edges: [{source: a, target: b, tool_name: return_to_caller}]", "edges[0].tool_name"),
        (
            PAIR
            + "  - slug: c\nedges: [{source: a, target: b}, "
            + "{source: a, target: c, tool_name: transfer_to_b}]",
            "have the tool name “transfer_to_b”",
        ),
        (SMALL + "tools: [{slug: transfer_to_a, url: 'https://a.example'}]", "kept for handoffs"),
        (SMALL + "tools: [{slug: x, url: 'https://a.example/{id}'}]", "{id}, which is neither"),
        (SMALL + "tools: [{slug: x, url: 'https://{id}.example', parameters: {id: }}]", "host"),
        (SMALL + "providers: [{slug: p, base_url: llm.example}]", "base_url: This must be a web address"),
        (SMALL + "providers: [{slug: p, base_url: 'https://a:b@c.example'}]", "password"),
        (
            SMALL + "providers: [{slug: p, base_url: 'https://c.example', api_key: k}]",
            "Secrets do not belong",
        ),
        (SMALL + "providers: [{slug: p, base_url: 'https://c.example', api_key_env: HOME}]", "_API_KEY"),
        (SMALL + "models: [{slug: m, provider: p, name: m}]", "models[0].provider"),
        (SMALL + PROVIDER + "models: [&m {slug: m, provider: p, name: m}, *m]", "used twice"),
        (
            SMALL + PROVIDER + "models: [&m {slug: m, provider: p, name: m, fallback: n}, "
            "{<<: *m, slug: n, fallback: m}]",
            "cycle: m → n → m",
        ),
        ("slug: t\nagents: []", "at least one agent"),
        ("", "empty"),
        ("- a", "not a team file"),
        (SMALL + "---\n" + SMALL, "several parts"),
        ("a: &a [*a]", "anchor"),
    ],
)
def test_a_bad_file_names_the_place_and_cause(text, expected):
    with pytest.raises(TeamFileError) as caught:
        load(text)
    assert expected in str(caught.value)
    assert not (Team.objects.exists() or Provider.objects.exists() or Tool.objects.exists())


ALIAS_BOMB = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9))
PAST_A_LIMIT = {
    "larger than the limit": b"#" * (MAX_BYTES + 1),
    "levels deep": b"a: " + b"[" * 50 + b"]" * 50,
    "nest": b"a: " + b"[" * 100_000,
    "nested more": b'{"a": ' + b"[" * 100_000,
    "each use of an alias": ALIAS_BOMB.encode(),
    "too large": b"a: &a " + b"x" * 100_000 + b"\nb: [" + b"*a, " * 1000 + b"]",
    "line 2: This is not UTF-8": "slug: t\nname: Café".encode("cp1252"),
}


@pytest.mark.parametrize("expected", PAST_A_LIMIT)
def test_input_past_a_limit_is_refused(expected):
    with pytest.raises(TeamFileError, match=expected):
        parse(PAST_A_LIMIT[expected], "t.yaml")


def test_default_tool_names_are_kept_distinct():
    targets = ["a-b", "a_b", "x" * 63 + "1", "x" * 63 + "2"]
    edges = [{"source": "s", "target": target} for target in targets]
    team = import_team({"slug": "t", "agents": [{"slug": slug} for slug in ["s", *targets]], "edges": edges})
    names = [edge.tool for edge in live(team).edges]
    assert len(set(names)) == 4
    assert names[1] == "transfer_to_a_b"
    assert max(map(len, names)) == 64


def test_reimporting_keeps_agents_whose_slug_stays(team, billing):
    load("slug: shop\nagents: [{slug: new}, {slug: billing, name: Money, model: small, tools: [refund]}]")
    billing.refresh_from_db()
    assert (billing.name, billing.model.slug, billing.answers.count()) == ("Money", "small", 0)
    assert (live(team).entry.slug, live(team).edges, team.agents.count()) == ("new", (), 2)


def test_an_export_is_readable_and_holds_no_secret(team):
    Provider.objects.update(api_key="sk-hunter2", base_url="https://me:hunter2@llm.example/v1")
    Tool.objects.update(secret_headers="Authorization: hunter2")
    text = dump(export_team(team))
    assert "hunter2" not in text
    assert (
        "    system_prompt: |\n      Find out what the visitor needs.\n      Then hand over. 日本語" in text
    )
    assert "cooldown_turns" not in text


def test_an_export_rebuilds_the_team_on_an_empty_install(team):
    document, digest = export_team(team), live_revision(team.pk).digest
    for table in (Team, Tool, LanguageModel, Provider):
        table.objects.all().delete()
    rebuilt = load(dump(document))
    assert (export_team(rebuilt), live_revision(rebuilt.pk).digest) == (document, digest)


def test_any_text_survives_a_round_trip():
    pieces = [
        *"\n\t :#-'\"{}[],&*!|>%@`\\?~é😀\x85\u2028\ufeff\x07\ra",
        "no",
        "null",
        "1.10",
        " #12",
        "<<",
        "---",
    ]
    choose = random.Random(1)
    texts = ["".join(choose.choices(pieces, k=choose.randint(1, 6))) for _ in range(1500)]
    document = export_team(import_team({"slug": "t", "agents": [{"slug": "a", "examples": texts}]}))
    assert export_team(load(dump(document))) == document == yaml.safe_load(dump(document))


def test_the_commands_import_check_and_export(tmp_path, capsys):
    file = tmp_path / "shop.yaml"
    file.write_text(SUPPORT, encoding="utf-8")
    call_command("import_team", str(file))
    assert "Billing has too few examples" in capsys.readouterr().out
    call_command("export_team", "shop")
    assert yaml.safe_load(capsys.readouterr().out)["daily_budget"] == 2.5

    file.write_text(SUPPORT + "nmae: x", encoding="utf-8")
    for arguments, expected in [
        (["import_team", str(file)], "Did you mean “name”"),
        (["import_team", str(tmp_path / "none")], "No such file"),
        (["export_team", "shoop"], "Teams: shop"),
    ]:
        with pytest.raises(CommandError, match=expected):
            call_command(*arguments)


@pytest.mark.parametrize("slug", starter_slugs())
def test_a_starter_loads_under_another_slug_and_round_trips(slug):
    team = load_starter(slug, as_slug="mine")
    load(dump(export_team(team)))
    assert (team.slug, live_revision(team.pk).number) == ("mine", 1)


@pytest.mark.parametrize(
    ("name", "taken", "expected"),
    [
        ("Café & Crème", [], "cafe-creme"),
        ("Счета", ["SCHETA"], "scheta-2"),
        ("机票", [], "jipiao"),
        ("_?!", ["untitled"], "untitled-2"),
        ("x" * 80, ["x" * 64], "x" * 62 + "-2"),
    ],
)
def test_slugs_are_made_from_any_script(name, taken, expected):
    assert unique_slug(name, taken) == expected


def test_the_manual_has_a_working_example_and_names_every_key():
    manual = (Path(__file__).parents[3] / "docs/team-file.md").read_text(encoding="utf-8")
    assert len(live(load(manual.split("```yaml\n")[1].split("```")[0])).agents) == 3
    shapes = [TeamFile, AgentSpec, AnswerSpec, EdgeSpec, ProviderSpec, ModelSpec, ToolSpec]
    keys = {key for shape in shapes for key in shape.model_fields} - {"chat", "edges"}
    assert {key for key in keys if f"`{key}`" not in manual} == set()
