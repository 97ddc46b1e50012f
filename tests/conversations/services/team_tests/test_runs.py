import pytest
from django.contrib.auth.models import User

from agents_app.models import TeamTestRun
from agents_app.team_tests.results import runs_of
from agents_app.teams.revisions import draft_revision, live_revision, record_edit
from agents_app.teams.starters import load_starter, starter_slugs
from conversations.models import Conversation, Delivery, Job, UnansweredQuestion, Webhook
from conversations.models.webhooks import Topic
from conversations.reports.scope import Scope
from conversations.services.people import inbox
from conversations.services.team_tests.report import checks_of
from conversations.services.team_tests.runs import KEPT_RUNS, start_run, stop_run
from conversations.services.test_chats import resume_test_chat
from conversations.services.usage import spent_today
from tests.conversations.services.team_tests.running import (
    failures,
    results_of,
    saying,
    started_command,
    wait_for_tests,
)
from tests.support.provider import DOWN, Call, Hold, Say, Transfer
from tests.support.server import eventually
from tests.support.tool_servers import McpServer

DESK = {"slug": "people", "kind": "human", "email": "desk@example.com"}


@pytest.fixture
def shop(shop):
    """A team's tests must call no tool."""
    yield shop
    assert shop.requests == []


def tools_at(shop, **fields):
    return [
        {"slug": slug, "description": slug, "method": "POST", "url": shop.url, "parameters": {"id": ""}}
        | fields
        for slug in ("refund", "cancel")
    ]


def test_tools_are_answered_from_the_test_and_questions_with_yes(server, make_team, provider, shop):
    test = saying(owner="billing", calls=[{"refund": {"id": "A-1"}}, "cancel"], contains=["48"])
    team = make_team(
        "front",
        {"slug": "billing", "tools": ["refund", "cancel"], "system_prompt": "Plan: {{ plan }}"},
        edges=[{"source": "front", "target": "billing", "notice": "ask", "context": "full"}],
        tools=tools_at(shop, approval="staff"),
        tests=[test | {"variables": {"plan": "pro"}, "tool_results": {"refund": '{"refunded": 48}'}}],
    )
    provider.say(
        Transfer("billing"), Call("refund", {"id": "A-1"}), Call("cancel", {"id": "A-1"}), "48 it is."
    )

    (result,) = results_of(team)

    assert (result.status, result.error, failures(result)) == ("passed", "", [])
    refunded, cancelled = provider.requests[-1].tool_results
    assert '{"refunded": 48}' in refunded
    assert "no result for cancel" in cancelled
    assert "Plan: pro" in provider.requests[-1].system
    assert result.usage["model_calls"] == 4


def test_a_step_can_decline_and_a_failure_ends_the_test(server, make_team, provider, shop):
    steps = [
        {"say": "Refund", "decline": True, "expect": {"calls": ["refund"], "judge": "Kind."}},
        {"say": "Hi"},
    ]
    agent = {"slug": "front", "tools": ["refund"]}
    team = make_team(agent, tools=tools_at(shop, approval="visitor"), tests=[{"name": "No", "steps": steps}])
    provider.say(Call("refund", {"id": "A-1"}), "As you wish.")

    (result,) = results_of(team)

    assert (result.status, failures(result)) == ("failed", [(1, "calls", "refund", "")])
    assert len(provider.requests) == 2


@pytest.mark.slow
def test_an_mcp_tool_is_offered_and_never_called(server, make_team, provider):
    with McpServer() as mcp:
        tools = [{"slug": "shop", "kind": "mcp", "url": mcp.url}]
        test = saying(calls=["shop_order_status"]) | {"tool_results": {"shop_order_status": "Lost at sea"}}
        team = make_team({"slug": "front", "tools": ["shop"]}, tools=tools, tests=[test])
        provider.say(Call("shop_order_status", {"order_id": "7"}))
        (result,) = results_of(team)
    assert (result.status, mcp.calls) == ("passed", [])
    assert "Lost at sea" in provider.requests[-1].tool_results[0]


@pytest.mark.slow
def test_another_worker_takes_up_a_run_and_calls_no_tool(make_team, provider, shop, server):
    test = saying(calls=["refund"]) | {"tool_results": {"refund": "Refunded"}}
    team = make_team({"slug": "front", "tools": ["refund"]}, tools=tools_at(shop), tests=[test])
    provider.say(Say("One moment", hold := Hold()))
    provider.respond = lambda request: "Done." if request.tool_results else Call("refund", {"id": "1"})
    with started_command("desk", HANDOFF_LEASE_SECONDS="1") as process:
        hold.wait(60)
        process.kill()

    wait_for_tests(team)

    assert [result.status for result in runs_of(team).get().results.all()] == ["passed"]
    assert Conversation.objects.count() == 1


def test_a_test_reaches_nobody(server, make_team, provider):
    team = make_team("front", DESK, edges=["front>people"], tests=[saying(owner="people")])
    Webhook.objects.create(url=provider.url, secret="whsec_", events=Topic.values)
    user = User.objects.create(username="ann")
    trying = resume_test_chat(team, user, {})
    provider.say(Transfer("people"))

    (result,) = results_of(team)

    assert (result.status, result.chats.get().status) == ("passed", "with_staff")
    assert not (inbox.needing_attention(user) or inbox.with_others(user) or inbox.with_agents(user))
    assert not (Delivery.objects.exists() or Job.objects.filter(kind="mail") or Scope().conversations())
    assert resume_test_chat(team, user, {}) == trying


def test_a_run_keeps_its_revision_whatever_is_edited(server, make_team, provider):
    test = {"name": "Two", "steps": [{"say": "One"}, {"say": "Two"}]}
    team = make_team({"slug": "front", "system_prompt": "First"}, review=True, tests=[test])
    team.agents.update(system_prompt="Second")
    record_edit(team, None)
    provider.say(Say("Hi", hold := Hold()))
    start_run(team, draft_revision(team.pk))
    hold.wait()
    team.agents.update(system_prompt="Third")
    record_edit(team, None)
    hold.release()
    wait_for_tests(team)
    results_of(team)

    seen = [
        word for each in provider.requests for word in ("First", "Second", "Third") if word in each.system
    ]
    assert seen == ["Second", "Second", "First", "First"]


def test_a_model_plays_the_visitor_and_another_call_judges(server, make_team, provider):
    goal = {"visitor": "You lost it.", "model": "other", "max_turns": 2, "expect": {"judge": "It is kind."}}
    team = make_team("front", tests=[{"name": "Ends"} | goal, {"name": "Goes on"} | goal])
    provider.say("I lost it", "DONE", "Reason: It was.\nVerdict: TRUE", model="other")
    provider.say("One", "Two", "Reason: It was curt.\nVerdict: FALSE", model="other")

    ended, bounded = results_of(team)

    assert [
        list(each.chats.get().turns.values_list("text", flat=True).order_by("number"))
        for each in (ended, bounded)
    ] == [["I lost it"], ["One", "Two"]]
    assert (ended.status, checks_of(ended)[0].model) == ("passed", "other")
    assert failures(bounded) == [(None, "judge", "It is kind.", "It was curt")]
    calls = ended.chats.get().model_calls.order_by("id")
    assert [call.purpose for call in calls] == ["visitor", "agent", "visitor", "judge"]
    assert spent_today(team.pk) > sum(call.cost for call in calls) > 0


@pytest.mark.parametrize(
    ("settings", "script", "cause"),
    [
        ({}, ["Hi.", "Who can say?"], "no verdict that could be read"),
        ({}, ["Hi.", DOWN], "did not answer"),
        ({}, [DOWN], "did not reply"),
        ({"default_model": None}, [], "needs a model"),
        ({"daily_budget": 0}, [], "budget is spent"),
    ],
)
def test_what_cannot_be_judged_is_an_error(server, make_team, provider, settings, script, cause):
    provider.say(*script)
    (result,) = results_of(make_team("front", tests=[saying(judge="It is kind.")], **settings))
    assert result.status == "error"
    assert cause in result.error


def test_stopping_hangs_up_and_runs_no_more(server, make_team, provider):
    team = make_team("front", tests=[saying()])
    provider.say(Say("Hi", hold := Hold()))
    run = start_run(team, live_revision(team.pk), repeat=3)
    hold.wait()

    stop_run(run)

    eventually(lambda: not Job.objects.filter(kind="team_tests").exists())
    assert [result.status for result in run.results.all()] == ["stopped"] * 3
    assert (len(provider.requests), Conversation.objects.count()) == (1, 0)


def test_old_runs_go_with_their_conversations(server, make_team):
    team = make_team("front", tests=[saying()])
    (first,) = results_of(team)
    for _ in range(KEPT_RUNS - 1):
        TeamTestRun.objects.create(team=team, revision=first.run.revision)
    (last,) = results_of(team)
    assert runs_of(team).count() == KEPT_RUNS
    assert Conversation.objects.get().test_result == last


@pytest.mark.slow
@pytest.mark.parametrize("slug", starter_slugs())
def test_a_starter_team_passes_its_own_tests_with_no_model(server, slug):
    results = results_of(load_starter(slug))
    assert len(results) >= 3
    assert [(each.test.name, each.error, failures(each)) for each in results if each.status != "passed"] == []
    assert not UnansweredQuestion.objects.exists()
