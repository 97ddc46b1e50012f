"""The home page's figures, and the conversations behind them."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from agents_app.models import LanguageModel
from agents_app.teams.starters import load_starter
from conversations.models import Conversation, ModelCall, Receipt, Turn
from conversations.reports.activity import percentile
from tests.agents_app.admin.editing import signed_in
from tests.conversations.admin.reading import correct, listed, opened, words
from tests.support.provider import BAD_KEY, Say, Transfer


def tiles(page):
    return {words(tile.span): words(tile.select_one(".ho-figure")) for tile in page.select(".tiles a")}


def bars(page, chart):
    return {words(bar.bdi): words(bar.select_one(".ho-strong")) for bar in page.select(f"#{chart} .bar-row")}


def link(page, text):
    return next(each["href"] for each in page.select("a") if words(each).startswith(text))


def backdate(chat, at):
    Conversation.objects.filter(pk=chat.id).update(created_at=at, updated_at=at)
    for model in (Turn, Receipt, ModelCall):
        model.objects.filter(conversation=chat.id).update(created_at=at)


@pytest.fixture
def busy_shop(shop, visit, provider):
    team = shop()
    provider.default = Say("OK.", usage=(100_000, 0, 0))  # ten cents
    visit(team, "My invoice", "A crash", "That invoice again")
    visit(team, "A human please")
    provider.say(Say(Transfer("tech"), usage=(100_000, 0, 0)))
    visit(team, "It is slow")
    test_chat = visit(team, "Testing an invoice", "Testing a crash")
    Conversation.objects.filter(pk=test_chat.id).update(channel="test")
    provider.say(BAD_KEY)
    visit(team, "Anyone there?")
    return team


def test_the_figures_count_what_happened_and_link_to_it(busy_shop, admin_client):
    correct(admin_client, busy_shop, "It is slow", "billing")
    page = opened(admin_client, "/admin/")

    shown = tiles(page)
    assert shown.pop("Time to first word").endswith("s")
    assert shown == {
        "Conversations": "4",
        "Handoffs": "5",
        "Bounce-backs": "1",
        "Corrections": "1",
        "Escalations": "1",
        "Failures": "1",
        "Cost": "$0.50",
    }
    assert bars(page, "triggers") == {"A keyword or name": "4", "An agent": "1"}
    assert bars(page, "agent-costs") == {"Billing": "$0.20", "Tech": "$0.20", "Front desk": "$0.10"}
    assert bars(page, "model-costs") == {"main": "$0.50"}
    assert sum(map(int, bars(page, "waits").values())) == 4
    behind = {
        "Bounce-backs": ["My invoice"],
        "Escalations": ["A human please"],
        "Failures": ["Anyone there?"],
        "Front desk → Tech": ["It is slow"],
        "An agent": ["It is slow"],
        "Tech 2 calls": ["It is slow", "My invoice"],
    }
    assert {text: listed(admin_client, link(page, text)) for text in behind} == behind
    assert "It is slow" in words(opened(admin_client, link(page, "Corrections")))
    for bar in page.select(".bar-row, .day"):
        assert bool(listed(admin_client, bar["href"])) == (not words(bar).endswith(" 0")), bar["href"]

    traffic = admin_client.get(f"/admin/teams/{busy_shop.pk}/traffic/").json()["edges"]
    assert len(traffic) == len(bars(page, "edges")) == 5
    assert {"source": "front", "target": "billing", "count": 1} in traffic


def test_the_period_and_team_narrow_every_figure(shop, visit, admin_client, settings):
    settings.TIME_ZONE = "Pacific/Auckland"
    team, other = shop(), shop(slug="other", name="Other")
    midnight = datetime.now(ZoneInfo(settings.TIME_ZONE)).replace(hour=0, minute=0, second=0, microsecond=0)
    backdate(visit(team, "Last night's invoice"), midnight - timedelta(minutes=1))
    backdate(visit(team, "An old invoice"), timezone.now() - timedelta(days=40))
    visit(other, "Today's invoice")

    def counts(**query):
        shown = tiles(opened(admin_client, "/admin/", **query))
        return {shown["Conversations"], shown["Handoffs"]}

    assert [counts(days=1), counts(), counts(days=90)] == [{"1"}, {"2"}, {"3"}]
    assert [counts(team=team.pk), counts(team=team.pk, days=1), counts(days="x")] == [{"1"}, {"0"}, {"2"}]
    days = opened(admin_client, "/admin/").select(".day")
    assert [listed(admin_client, day["href"]) for day in days] == [
        ["Last night's invoice"],
        ["Today's invoice"],
    ]


def test_questions_that_nothing_fitted_are_listed(make_team, visit, admin_client):
    faq = {"slug": "faq", "answers": [{"question": "When do you open?", "answer": "At nine."}]}
    visit(make_team(faq, default_model=None), "When do you open?", "Do <i>zebras</i> swim?")

    [question] = opened(admin_client, "/admin/").select("#unfitted a")
    assert words(question) == "Do <i>zebras</i> swim?"
    assert question["href"].endswith("#turn-2")


def test_an_unknown_price_is_never_shown_as_free(shop, visit, admin_client):
    team = shop()
    LanguageModel.objects.update(input_price=None, output_price=None)
    visit(team, "Hello")

    page = opened(admin_client, "/admin/")
    assert (tiles(page)["Cost"], bars(page, "model-costs")) == ("Price unknown", {"main": "price unknown"})


def test_a_spent_budget_is_announced_and_explained_in_the_transcript(shop, visit, provider, admin_client):
    team = shop(daily_budget="0.15")
    provider.default = Say("OK.", usage=(100_000, 0, 0))
    chat = visit(team, "Hello")
    assert "daily budget" not in words(opened(admin_client, "/admin/"))

    chat.send("Again")
    chat.send("And again")
    assert "Shop has spent its daily budget of $0.15" in words(opened(admin_client, "/admin/"))
    [found] = opened(admin_client, "/admin/conversations/conversation/", happened="budget").select("tbody a")
    assert "The team's daily budget is spent" in words(
        opened(admin_client, found["href"]).select_one("#turn-3")
    )


def test_routing_by_spelling_alone_is_announced(admin_client, settings):
    settings.HANDOFF_EMBEDDING_MODEL = ""
    assert "by spelling alone" in words(opened(admin_client, "/admin/"))


def test_a_fresh_install_has_first_steps_for_those_who_may_take_them(shop, admin_client):
    def steps(client):
        return {
            words(step.a): "Done" in words(step) for step in opened(client, "/admin/").select(".steps li")
        }

    assert list(steps(admin_client).values()) == [False] * 5
    shop()
    assert steps(admin_client)["Connect a model"]
    assert list(steps(signed_in("Editor"))) == ["Make a team your own", "Try it", "Put the chat on your site"]
    assert steps(signed_in("Viewer")) == {}


def test_the_home_page_shows_only_what_a_role_allows(shop, visit):
    visit(shop(), "A human please")

    operator, nobody = (opened(signed_in(role), "/admin/") for role in ("Operator", None))
    assert "1 visitor is waiting" in words(operator)
    assert "Corrections" not in tiles(operator) and tiles(operator)["Escalations"] == "1"
    assert not nobody.select("a, select")


def test_percentiles_are_waits_that_someone_had():
    waits = {100: 10, 200: 9, 9000: 1}
    assert [percentile(waits, share) for share in (0.5, 0.95, 1)] == [100, 200, 9000]
    assert percentile({}, 0.5) is None


def test_the_first_steps_outlast_a_look_at_the_sample_chat(visit, admin_client):
    visit(load_starter("support"), "Hello")

    page = opened(admin_client, "/admin/")
    assert page.select(".steps") and tiles(page)["Conversations"] == "1"
