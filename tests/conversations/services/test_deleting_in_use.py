"""Deleting a row while something else adds rows that refer to it. Only PostgreSQL lets the two overlap."""

from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress

import pytest
from django.db import IntegrityError, connection, connections

from agents_app.models import Library, Team
from conversations.models import (
    ApiKey,
    Conversation,
    Delivery,
    Mailbox,
    SeenHistory,
    Turn,
    UnansweredQuestion,
    Webhook,
    sql,
)
from conversations.services.conversations import start_conversation
from conversations.services.errors import Refusal
from conversations.services.event_log import locked
from conversations.services.handoffs import move_to
from conversations.services.telemetry.buffer import MetricsBuffer

pytestmark = pytest.mark.usefixtures("no_shared_server")


@contextmanager
def interrupted(statement, by, patience=0.3):
    """Just before that statement, `by` runs on another connection until it ends or seems to be blocked."""
    started = []

    def elsewhere():
        try:
            with suppress(IntegrityError, Refusal):  # the row that it wanted is gone
                by()
        finally:
            connections.close_all()

    def interrupt(execute, query, *args):
        if statement in query and not started:
            started.append(pool.submit(elsewhere))
            wait(started, timeout=patience)
        return execute(query, *args)

    with ThreadPoolExecutor(1) as pool, connection.execute_wrapper(interrupt):
        yield
    started[0].result()


def deletion_of(model):
    return f'DELETE FROM "{model._meta.db_table}"'


@pytest.fixture
def team(make_team):
    return make_team("triage", "billing", edges=["triage>billing"])


@pytest.fixture
def conversation(team):
    return start_conversation(team, "api")


@pytest.fixture
def turn(conversation):
    return Turn.objects.create(conversation=conversation, number=1, first_seq=1)


def close(conversation):
    with locked(conversation.id) as log:
        log.set_status("closed")


def save_metrics(conversation):
    metrics = MetricsBuffer()
    metrics.add(conversation.team_id, ["turns"], 1)
    metrics.save()


def start_another(conversation):
    start_conversation(conversation.team, "api")


@pytest.mark.parametrize(
    ("write", "model"), [(save_metrics, Team), (start_another, Team), (close, Conversation)]
)
@pytest.mark.parametrize("in_bulk", [False, True])
def test_a_team_is_deleted_whatever_arrives_meanwhile(conversation, write, model, in_bulk):
    with interrupted(deletion_of(model), by=lambda: write(conversation)):
        (Team.objects.all() if in_bulk else Team.objects.get()).delete()

    assert not (Team.objects.exists() or Conversation.objects.exists())


@pytest.mark.parametrize("statement", ["SELECT revision.id", 'INSERT INTO "conversations_conversation"'])
def test_a_visitor_who_just_misses_a_team_is_told_that_there_is_none(team, statement):
    with interrupted(statement, by=Team.objects.all().delete, patience=30), pytest.raises(Refusal) as refusal:
        start_conversation(team, "api")

    assert (refusal.value.status, refusal.value.code) == (404, "unknown_team")


@pytest.mark.parametrize("model", [ApiKey, Library, Mailbox, Webhook])
def test_a_row_is_deleted_while_a_chat_or_job_adds_to_it(conversation, turn, model):
    row = model.objects.create(**({"team": conversation.team} if model is Mailbox else {}))
    same = model.objects.get()
    add = {
        ApiKey: lambda: SeenHistory.objects.create(key=same, digest="a"),
        Library: lambda: UnansweredQuestion.objects.create(library=same, turn=turn),
        Mailbox: lambda: same.seen_mail.create(digest="a"),
        Webhook: lambda: same.deliveries.create(conversation=conversation),
    }[model]

    with interrupted(deletion_of(model), by=add):
        row.delete()

    assert not model.objects.exists()


def test_a_handoff_goes_through_while_its_webhook_is_deleted(conversation, shop):
    webhook = Webhook.objects.create(url=shop.url, events=["handoff"])

    with interrupted(f'INSERT INTO "{Delivery._meta.db_table}"', by=webhook.delete):
        move_to(conversation, "billing", reason="", by="")

    assert Conversation.objects.get().owner == "billing"
    assert not (Webhook.objects.exists() or Delivery.objects.exists())


def test_a_turn_keeps_the_library_that_it_adds_a_question_to_until_it_commits(conversation, turn):
    library = Library.objects.create(slug="help")
    insert = f'INSERT INTO "{UnansweredQuestion._meta.db_table}"'

    with interrupted(insert, by=library.delete), locked(conversation.id) as log:
        UnansweredQuestion.objects.create(library=sql.libraries_named(["help"])[0], turn=turn)
        log.set_status("closed")

    assert Conversation.objects.get().status == "closed"
    assert not Library.objects.exists()


def test_a_manager_still_cannot_delete_every_row():
    assert not hasattr(Team.objects, "delete")
