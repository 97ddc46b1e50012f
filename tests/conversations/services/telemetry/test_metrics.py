"""/metrics, as Prometheus's own parser reads it."""

from datetime import timedelta

import pytest
from django.db import OperationalError, connection
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from agents_app.teamfile import import_team
from conversations.models import ApiKey, Job, OpenSockets, TeamTotals
from conversations.services.access import issue_key
from conversations.services.telemetry.buffer import MetricsBuffer, open_sockets
from tests.support.chat import error_of
from tests.support.provider import BAD_KEY, Call, Transfer
from tests.support.server import Server, eventually


def get(server, secret):
    return server.http.get("/metrics", headers={"Authorization": f"Bearer {secret}"})


def scrape(server, key):
    """A function that adds up the samples with a name and some labels, or gives None if there are none."""
    response = get(server, key)
    assert response.headers["Content-Type"].startswith("text/plain; version=0.0.4")
    samples = [each for family in text_string_to_metric_families(response.text) for each in family.samples]

    def total(name, **labels):
        found = [
            s.value for s in samples if s.name == f"handoff_{name}" and labels.items() <= s.labels.items()
        ]
        return sum(found) if found else None

    return total


def test_turns_calls_tools_and_handoffs_are_counted_and_outlast_erasure(
    server, key, start_chat, provider, shop
):
    tools = [{"slug": "look", "url": shop.url}]
    chat = start_chat("triage", {"slug": "billing", "tools": ["look"]}, edges=["triage>billing"], tools=tools)
    provider.say(Transfer("billing"), Call("look"), "Paid.", BAD_KEY)
    usage = chat.send("Is it paid?")["usage"]
    chat.send("Sure?")
    assert chat.request("DELETE").status_code == 204

    total = scrape(server, key)
    assert total("turns_total", team="desk", channel="api", status="completed") == 1
    assert total("turns_total", status="failed") == total("turn_failures_total", code="provider_error") == 1
    assert total("model_calls_total", model="main", purpose="agent", outcome="ok") == 3
    assert total("model_calls_total", outcome="auth") == 1
    assert total("model_tokens_total", type="input") == usage["input_tokens"]
    assert total("model_tokens_total", type="output") == usage["output_tokens"]
    cost = (usage["input_tokens"] + 2 * usage["output_tokens"]) / 1e6
    assert total("model_cost_dollars_total") == pytest.approx(cost)
    assert total("tool_calls_total") == total("tool_calls_total", tool="look", status="succeeded") == 1
    assert total("handoffs_total", source="triage", target="billing") == 1
    assert total("turn_seconds_count") == total("turn_seconds_bucket", le="+Inf") == 2
    assert (total("first_token_seconds_count"), total("model_call_seconds_count")) == (1, 4)


def test_queues_and_sockets(server, key, start_chat, provider):
    chat = start_chat("triage", {"slug": "people", "kind": "human"}, edges=["triage>people"])
    assert scrape(server, key)("inbox_waiting", team="desk") == 0
    provider.say(Transfer("people"))
    chat.send("Help")
    Job.objects.create(kind="stuck", key="1", due_at=timezone.now() - timedelta(hours=1))

    with chat.socket(), chat.as_visitor.socket():
        total = scrape(server, key)
    assert (total("inbox_waiting"), total("approvals_waiting"), total("open_sockets")) == (1, 0, 2)
    assert total("inbox_oldest_seconds") > 0
    assert total("jobs_waiting", kind="stuck") == 1
    assert total("jobs_oldest_seconds", kind="stuck") >= 3600
    eventually(lambda: scrape(server, key)("open_sockets") == 0)


def test_only_a_key_reads_them_and_only_for_its_teams(server, start_chat, provider):
    chat = start_chat("solo")
    provider.say("Hi.")
    chat.send("Hello")
    secret = issue_key(limited := ApiKey(name="other", all_teams=False))
    limited.teams.add(import_team({"slug": "other", "agents": [{"slug": "solo"}]}))

    assert error_of(server.http.get("/metrics")) == (401, "not_authenticated")
    assert error_of(get(server, chat.token)) == (403, "key_required")
    text = get(server, secret).text
    assert 'team="other"' in text and "desk" not in text and "handoff_jobs" not in text


@pytest.mark.slow
def test_any_worker_reports_for_all_and_one_that_stops_loses_nothing(server, key, start_chat, provider):
    chat = start_chat("solo")
    provider.say("One.", "Two.", "Three.")
    chat.send("First")
    with Server(HANDOFF_EMBEDDING_MODEL="") as other, chat.on(other).socket():
        chat.on(other).send("Second")
        eventually(lambda: scrape(server, key)("open_sockets") == 1)
        assert scrape(server, key)("turns_total") == scrape(other, key)("turns_total") == 2
        chat.on(other).send("Third")
        other.process.terminate()
        other.process.wait(30)

    total = scrape(server, key)
    assert (total("turns_total"), total("open_sockets")) == (3, 0)


def test_counts_wait_out_an_outage_and_an_idle_worker_makes_no_query(make_team, django_assert_num_queries):
    def refuse(*args):
        raise OperationalError("The database is away.")

    team, metrics_buffer = make_team("solo"), MetricsBuffer()
    metrics_buffer.add(team.pk, ["turns"], 1)
    metrics_buffer.add(team.pk + 1, ["turns"], 1)  # since deleted
    with connection.execute_wrapper(refuse):
        metrics_buffer.save()
    metrics_buffer.add(team.pk, ["turns"], 2)
    metrics_buffer.save()

    assert TeamTotals.objects.get().amounts == {'["turns"]': 3}
    with django_assert_num_queries(0):
        metrics_buffer.save()


def test_a_dead_workers_sockets_are_not_counted(db):
    OpenSockets.objects.create(worker="dead", by_team={1: 5}, seen_at=timezone.now() - timedelta(minutes=1))
    OpenSockets.objects.create(worker="alive", by_team={1: 2}, seen_at=timezone.now())
    assert open_sockets() == {1: 2}
