"""Asking a colleague: what it gets, what it may do, and who sees it."""

import json

import pytest
from django.db import transaction
from django.utils import timezone

from agents_app.models import Provider
from conversations.models import Job, ModelCall, Turn
from tests.conversations.services.team_tests.running import results_of, saying
from tests.support.chat import Chat
from tests.support.provider import DOWN, KINDS, Call, Hold, Say, Transfer
from tests.support.server import eventually

ASK_LEGAL = Call("ask_legal", {"question": "May we refund order 7?"})
ASK_TAX = Call("ask_tax_desk", {"question": "Is VAT due?"})
REFUND = Call("refund", {"order": "7"})
LOOK = Call("look", {"order": "7"})


@pytest.fixture
def make_firm(make_team, shop):
    def make(**settings):
        tool = {"url": shop.url, "parameters": {"order": ""}}
        legal = {"model": "other", "system_prompt": "Know the law.", "tools": ["look", "refund", "erase"]}
        return make_team(
            {"slug": "billing", "consults": ["legal", "tax-desk"], "tools": ["refund"]},
            {"slug": "legal", "name": "Legal", "consults": ["billing"], **legal},
            {"slug": "tax-desk", "model": "cheap", "tools": ["refund"]},
            edges=[{"source": "billing", "target": "legal", "context": "full"}, "legal>billing"],
            tools=[
                {"slug": "look", **tool},
                {"slug": "refund", "method": "POST", **tool},
                {"slug": "erase", "method": "DELETE", "approval": "visitor", **tool},
            ],
            **settings,
        )

    return make


@pytest.fixture
def firm(make_firm, server, key):
    return lambda **settings: Chat.start(server, make_firm(**settings).slug, key)


def requests_to(provider, model):
    return [request for request in provider.requests if request.model == model]


@pytest.mark.parametrize("kind", KINDS)
def test_a_colleague_gets_only_the_question_and_the_visitor_sees_none_of_it(firm, provider, shop, kind):
    chat = firm()
    Provider.objects.update(kind=kind)
    provider.say(ASK_LEGAL, "Yes, we can.", model="main")
    provider.say(LOOK, "Clause 9 allows it.", model="other")

    with chat.as_visitor.socket() as socket:
        socket.say("My name is Ada. Refund?")
        turn = socket.until("turn.ended")["turn"]

    assert (turn["reply"], turn["owner"]) == ("Yes, we can.", "billing")
    asked = requests_to(provider, "other")[0]
    assert asked.transcript == [("user", "May we refund order 7?")]
    assert "Know the law." in asked.system
    assert asked.tool_names == ["look", "refund"]  # no approval, no transfer and no colleague of its own
    assert provider.requests[-1].tool_results == ["Clause 9 allows it."]
    assert len(shop.requests) == 1
    seen = json.dumps([socket.frames, chat.as_visitor.events()]).lower()
    assert not any(word in seen for word in ("legal", "clause", "look"))
    calls = ModelCall.objects.order_by("id")
    assert [call.agent for call in calls] == ["billing", "legal", "legal", "billing"]
    assert float(Turn.objects.get().usage["known_cost"]) == float(sum(call.cost for call in calls))


def test_colleagues_work_at_once_and_nobody_repeats_an_action(firm, provider, shop):
    chat, holds = firm(), [Hold(), Hold()]
    provider.say(Say(ASK_LEGAL, ASK_TAX), REFUND, "Done.", model="main")
    provider.say(Say(holds[0], REFUND), "Allowed.", model="other")
    provider.say(Say(holds[1], REFUND), "No VAT.", model="cheap")

    with chat.socket() as socket:
        socket.say("Refund order 7")
        for step in (Hold.wait, Hold.release):
            for hold in holds:
                step(hold)
        socket.until("turn.ended")

    legal, tax, own = provider.requests[-1].tool_results
    assert (legal.split("\n")[0], tax.split("\n")[0]) == ("Allowed.", "No VAT.")
    assert (legal + tax).count("called: refund") == 1
    assert "made already" in own
    assert len(shop.requests) == 1


def test_a_colleague_cannot_get_round_an_approval_hand_over_or_ask_back(firm, provider, shop):
    chat = firm()
    forbidden = Call("erase", {"order": "7"}), Call("ask_billing", {"question": "?"}), Transfer("billing")
    provider.say(ASK_LEGAL, "Sorry.", model="main")
    provider.say(Say(*forbidden), "I cannot.", model="other")

    assert chat.send("Erase order 7")["reply"] == "Sorry."
    assert requests_to(provider, "other")[1].tool_results == ["This tool is not available now."] * 3
    assert (shop.requests, chat.events("question"), chat.events("handoff")) == ([], [], [])


def test_a_colleagues_calls_count_against_the_turns_limit(firm, provider, shop):
    chat = firm(max_tool_calls_per_turn=3)
    provider.say(ASK_LEGAL, "I could not find out.", model="main")
    provider.say(Say(LOOK, LOOK, LOOK), LOOK, model="other")

    chat.send("Refund?")
    assert len(shop.requests) == 2
    assert "limit of tool calls" in provider.requests[-1].tool_results[0]
    assert provider.requests[-1].tool_names == ["transfer_to_legal"]


def test_the_owner_is_told_of_a_bad_question_and_of_what_a_failed_colleague_did(firm, provider):
    chat = firm()
    provider.say(Call("ask_legal", {"question": ["a"]}), ASK_LEGAL, "It is refunded.", model="main")
    provider.say(REFUND, DOWN, model="other")

    assert chat.send("Refund?")["status"] == "completed"
    refused, failed = provider.requests[-1].tool_results
    assert "question must be text" in refused
    assert failed == "Legal could not answer: its model failed.\n[Legal called: refund]"


def test_cancelling_stops_the_colleague_and_records_its_cost(firm, provider, shop):
    chat = firm()
    provider.say(ASK_LEGAL, model="main")
    provider.say(Say("Let me", hold := Hold(), REFUND), model="other")

    with chat.as_visitor.socket() as socket:
        socket.say("Refund?")
        hold.wait()
        chat.post("cancel/")
        assert socket.until("turn.ended")["turn"]["status"] == "cancelled"
    eventually(ModelCall.objects.filter(agent="legal").exists)
    hold.release()

    assert (shop.requests, socket.of("tool"), socket.of("delta")) == ([], [], [])
    assert chat.transcript() == [("user", "Refund?")]
    assert [event["status"] for event in chat.events("tool")] == ["started", "failed"]
    assert chat.events("turn.ended")[0]["turn"]["retryable"]


@pytest.mark.parametrize(
    ("calls", "reply", "code"), [([], "Yes.", None), ([REFUND], "", "tool_outcome_unknown")]
)
def test_a_turn_that_loses_its_worker_asks_again_unless_the_colleague_has_called_a_tool(
    firm, provider, shop, calls, reply, code
):
    chat = firm()
    provider.say(ASK_LEGAL, "Yes.", model="main")
    provider.say(*calls, Say(hold := Hold(), REFUND), "Allowed.", model="other")

    with chat.socket() as socket:
        socket.say("Refund?")
        hold.wait()
        with transaction.atomic():  # the job as a dead worker leaves it
            job = Job.objects.get(kind="turn")
            job.delete()
            job.due_at, job.lease = timezone.now(), None
            job.save()
        turn = socket.until("turn.ended")["turn"]
    hold.release()

    assert (turn["reply"], turn["error"] and turn["error"]["code"]) == (reply, code)
    assert len(shop.requests) == len(calls)


@pytest.mark.parametrize("budget", ["daily_budget", "conversation_budget"])
def test_a_colleague_stops_at_a_spent_budget(firm, provider, budget):
    chat = firm(**{budget: "0.5"})
    provider.say(ASK_LEGAL, "I could not find out.", model="main")
    provider.say(Say(LOOK, usage=(5_000_000, 1, 0)), "Allowed.", model="other")

    assert chat.send("Refund?")["reply"] == "I could not find out."
    assert provider.requests[-1].tool_results == ["Legal could not answer: the budget is spent."]
    assert len(requests_to(provider, "other")) == 1


def test_later_prompts_keep_the_answer_and_only_name_the_colleagues_calls(firm, provider, shop):
    chat = firm()
    shop.answer("Receipt R-99")
    provider.say(ASK_LEGAL, "Done.", Transfer("legal"), model="main")
    provider.say(REFUND, "Refunded.", "Legal here.", model="other")

    chat.send("Refund order 7")
    chat.send("Let me talk to Legal")
    *_, before, after = requests_to(provider, "main")
    assert after.transcript[: len(before.transcript)] == before.transcript
    assert "Actions already taken: ask_legal, refund" in provider.requests[-1].text
    assert "R-99" not in provider.requests[-1].text + after.text


def test_staff_read_the_question_the_answer_and_the_colleagues_calls(firm, provider, admin_client):
    chat = firm()
    provider.say(ASK_LEGAL, "Yes.", model="main")
    provider.say(LOOK, "Clause <9> allows it.", model="other")
    chat.send("Refund?")

    page = admin_client.get(f"/admin/conversations/conversation/{chat.id}/").text
    asked, used = page.split("Asked <bdi>Legal</bdi>")[1].split("<bdi>Legal</bdi> used <bdi>look</bdi>")
    assert "May we refund order 7?" in asked and "Clause &lt;9&gt; allows it." in asked
    assert "&quot;ok&quot;: true" in used


def test_in_a_team_test_the_colleague_answers_and_its_tools_do_not_run(make_firm, server, provider, shop):
    team = make_firm(tests=[saying(calls=["ask_legal", "look"]) | {"tool_results": {"look": "Paid"}}])
    provider.say(ASK_LEGAL, "Yes.", model="main")
    provider.say(LOOK, "Allowed.", model="other")

    assert [result.status for result in results_of(team)] == ["passed"]
    assert (requests_to(provider, "other")[1].tool_results, shop.requests) == (["Paid"], [])
