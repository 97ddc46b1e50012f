from django.apps import apps

from agents_app.models import Provider, Team
from tests.support.chat import Chat, error_of, ok
from tests.support.rows import row_counts

SHOP = {"slug": "shop", "agents": [{"slug": "triage", "system_prompt": "Greet them."}]}
ACME = {"slug": "acme", "base_url": "http://127.0.0.1/v1", "api_key_env": "ACME_API_KEY"}
ROUTED = ["triage", {"slug": "billing", "keywords": ["invoice"]}, {"slug": "tech", "keywords": ["crash"]}]


def test_a_team_is_written_read_and_live_at_once(server, api, make_key, key):
    editor = make_key(can_configure=True)

    created = api("PUT", "teams/shop/", editor, json=SHOP)
    file = ok(api("GET", "teams/shop/"))
    file["agents"].insert(0, {"slug": "greeter"})
    replaced = ok(api("PUT", "teams/shop/", editor, json=file))

    assert (created.status_code, created.json()["revision"], replaced["revision"]) == (201, 1, 2)
    assert any("triage" in check["text"] for check in replaced["checks"])  # which nothing leads to now
    assert ok(api("GET", "teams/shop/")) == file
    assert Chat.start(server, "shop", key).get()["owner"] == "greeter"


def test_reasoning_sharing_and_the_limit_on_tool_calls_are_written_and_read(api, make_key):
    settings = {
        "max_tool_calls_per_turn": 5,
        "agents": [{"slug": "triage", "reasoning": "off"}, {"slug": "billing"}],
        "edges": [{"source": "triage", "target": "billing", "share_results": True}],
    }
    api("PUT", "teams/shop/", make_key(can_configure=True), json=SHOP | settings)
    assert ok(api("GET", "teams/shop/")) == {"format": 1, "slug": "shop", **settings}


def test_the_list_shows_edits_made_since_the_last_turn(api, make_team):
    team = make_team("triage")
    team.name = "Renamed"
    team.save()

    assert [(each["name"], each["revision"]) for each in ok(api("GET", "teams/"))["results"]] == [
        ("Renamed", 2)
    ]


def test_writing_needs_the_right_and_a_limited_key_sees_only_its_teams(api, make_team, make_key):
    limited = make_key(make_team("triage"), can_configure=True)
    make_team("triage", slug="other")

    assert error_of(api("PUT", "teams/shop/", json=SHOP)) == (403, "forbidden")
    for route in ("GET teams/other/", "PUT teams/other/", "POST teams/other/route/", "PUT teams/shop/"):
        assert error_of(api(*route.split(), limited, json=SHOP)) == (404, "unknown_team")
    assert error_of(api("PUT", "teams/desk/", limited, json={**SHOP, "slug": "other"})) == (
        400,
        "bad_team_file",
    )
    assert [team["slug"] for team in ok(api("GET", "teams/", limited))["results"]] == ["desk"]
    # Its file names shared models, and leaves them as they are.
    ok(api("PUT", "teams/desk/", limited, json=ok(api("GET", "teams/desk/", limited))))


def test_shared_entries_need_their_own_right_and_never_name_a_variable(api, make_key):
    file = {**SHOP, "providers": [ACME]}

    assert error_of(api("PUT", "teams/shop/", make_key(can_configure=True), json=file)) == (403, "forbidden")
    assert not Team.objects.exists()
    allowed = make_key(can_configure=True, can_edit_shared=True)
    assert api("PUT", "teams/shop/", allowed, json=file).status_code == 201
    assert Provider.objects.get().api_key_env == ""


def test_a_bad_file_names_its_place_and_changes_nothing(api, make_key):
    editor = make_key(can_configure=True)
    cases = [
        ("yaml", "slug: shop\nagents:\n  - {slug: a, keyword: [x]}", "line 3"),
        ("yaml", "slug: shop\nagents: [{slug: a}]\nedges: [{source: a, target: b}]", "edges[0].target"),
        ("json", '{"slug": "shop"', "JSON"),
        ("json", '{"slug": "shop", "\\ud800": 1}', "U+D800"),
        ("json", "[]", "not a team file"),
        ("json", "", "slug"),
        ("yaml", "#" * (5 * 2**20 + 1), "5 MB"),
    ]

    for kind, text, cause in cases:
        response = api(
            "PUT", "teams/shop/", editor, content=text, headers={"Content-Type": f"application/{kind}"}
        )
        assert error_of(response) == (400, "bad_team_file")
        assert cause in response.json()["error"]["detail"]
    assert not Team.objects.exists()


def test_a_dry_run_calls_no_model_and_stores_nothing(api, make_team, provider):
    paid = {"when": {"plan": "pro"}, "requires": {"version": "The app's version"}, "notice": "ask"}
    edges = ["triage>billing", "billing>triage", {"source": "triage", "target": "tech", **paid}]
    make_team(*ROUTED, edges=edges, router={"mode": "model", "model": "cheap"})

    def route(text, **body):
        return api("POST", "teams/desk/route/", json={"text": text, **body})

    def rows():
        return row_counts(apps.get_models())

    before = rows()
    assert (
        ok(route("My invoice")).items() >= {"target": "billing", "trigger": "keyword", "sure": True}.items()
    )
    assert ok(route("A crash")).items() >= {"target": "triage", "path": [], "sure": False}.items()
    far = ok(route("A crash", owner="billing", variables={"plan": "pro"}))
    assert (far["path"], far["asks"], list(far["missing_facts"])) == (["triage", "tech"], True, ["version"])
    assert not ok(route("A crash", variables={"plan": "pro"}, facts={"version": "2"}))["missing_facts"]
    assert error_of(route(" ")) == (400, "blank_message")
    assert error_of(route("Hi", owner="nobody")) == (400, "invalid")
    assert (rows(), provider.requests) == (before, [])


def test_a_conversations_dry_run_foretells_its_next_turn(start_chat):
    tech = {"source": "billing", "target": "tech", "requires": {"version": "The app's version"}}
    staff = {"slug": "staff", "kind": "human", "keywords": ["manager"]}
    edges = ["triage>billing", tech, "billing>staff"]
    chat = start_chat(*ROUTED, staff, edges=edges, router={"mode": "model"}, default_model=None)

    foretold, owners = [], []
    for text in ("My invoice", "A crash", "2.1", "go back", "A manager", "My invoice"):
        route = ok(chat.post("route/", text=text))
        foretold.append(route["owner"] if route["missing_facts"] else route["target"])
        owners.append(chat.send(text)["owner"])

    assert foretold == owners == ["billing", "billing", "tech", "billing", "staff", "staff"]
    ok(chat.post("close/"))
    assert ok(chat.post("route/", text="Hello"))["target"] == chat.send("Hello")["owner"] == "triage"
