"""What a turn costs the database. A figure here should rise only on purpose."""

import asyncio
import uuid

import pytest
from django.db.backends.utils import CursorWrapper
from django.db.models import F

from conversations import frames
from conversations.consumers import ConversationConsumer
from conversations.jobs import JOBS
from conversations.models import Conversation, sql
from conversations.runtime.runner import runner
from conversations.runtime.threads import in_db
from conversations.services.access import token_for
from conversations.services.conversations import start_conversation
from tests.support.provider import Transfer

STAYING, HANDING_OFF = 23, 34


@pytest.fixture
def statements(monkeypatch):
    """Those of every thread. Only SQLite begins a transaction with a statement, so that is left out."""
    seen, execute = [], CursorWrapper.execute

    def recording(cursor, statement, params=None):
        if not statement.startswith("BEGIN"):
            seen.append(statement)
        return execute(cursor, statement, params)

    monkeypatch.setattr(CursorWrapper, "execute", recording)
    return seen


@pytest.fixture
async def send(make_team, statements, monkeypatch, settings):
    """Runs a visitor's frame through to the end of its turn, and counts the statements."""
    settings.HANDOFF_EMBEDDING_MODEL = ""
    monkeypatch.setattr(runner, "kinds", JOBS)
    monkeypatch.setattr(runner, "loop", asyncio.get_running_loop())
    team = await in_db(make_team, "front", "billing", edges=["front>billing"], router={"mode": "cascade"})
    conversation = await in_db(start_conversation, team, "api")
    socket = ConversationConsumer()
    socket.conversation_id, socket.address, socket.secret = conversation.id, "", token_for(conversation)

    async def send(number):
        statements.clear()
        await in_db(
            socket.handle_frame, frames.Message(type="message", text="Yes please", client_id=str(number))
        )
        await asyncio.wait(runner.running)
        return len(statements)

    await send("first")  # which also fills the caches
    return send


async def test_a_turn_takes_as_many_queries_late_as_early(send):
    assert [await send(number) for number in range(30)] == [STAYING] * 30


async def test_a_turn_with_a_handoff_takes_a_fixed_number_more(send, provider):
    provider.say(Transfer("billing"), "Billing here.")

    assert await send(1) == HANDING_OFF


@pytest.mark.parametrize("field", ["epoch", "transcript_length"])
def test_a_message_is_not_admitted_on_a_stale_reading_of_its_conversation(make_team, field):
    conversation = start_conversation(make_team("front"), "api")
    Conversation.objects.update(**{field: F(field) + 1})
    before = list(Conversation.objects.values())

    assert not sql.admit_message(conversation, uuid.uuid4(), seq=1)
    assert list(Conversation.objects.values()) == before
