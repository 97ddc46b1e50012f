"""Makes a test that expects what happened in a conversation."""

from itertools import count, takewhile
from typing import Any

from django.db.models import F
from django.utils.translation import gettext as _

from agents_app.models import TeamTest
from agents_app.spec import SEARCH_TOOL
from agents_app.team_tests.rows import CannotSaveTest, save_test
from agents_app.team_tests.spec import MAX_STEPS, TeamTestSpec
from agents_app.teams.revisions import Author
from agents_app.variables import as_text
from conversations.models import Conversation, Turn
from conversations.services.errors import MAX_MESSAGE_LENGTH
from conversations.services.teams import current_team


def make_test(conversation: Conversation, author: Author) -> TeamTest:
    """From its first messages, up to one that has files or that people were to answer."""
    team, turns = current_team(conversation), _turns(conversation)
    if not turns and conversation.state.has_files:
        raise CannotSaveTest(_("A test cannot send files, and this conversation begins with one."))
    if not turns:
        raise CannotSaveTest(_("No message has been answered here yet, so there is nothing to test."))
    answered = conversation.tool_runs.filter(turn__in=turns, status="succeeded").exclude(name=SEARCH_TOOL)
    answered = answered.filter(consultation__in=["", F("agent")])  # in a test, colleagues are really asked
    variables = {name: as_text(value) for name, value in conversation.variables.items()}
    document = {
        "name": _free_name(conversation),
        "variables": {name: text for name, text in variables.items() if team.variables.get(name) != text},
        "tool_results": dict(answered.order_by("-id").values_list("name", "result")),  # the first one stays
        "steps": [_step(turn) for turn in turns],
    }
    return save_test(conversation.team, TeamTestSpec.model_validate(document), author)


def _turns(conversation: Conversation) -> list[Turn]:
    turns = conversation.turns.filter(status=Turn.Status.COMPLETED).order_by("number")
    to_people = conversation.events.filter(type="status", data__status=Conversation.Status.WITH_STAFF)
    if first := to_people.order_by("seq").first():
        turns = turns.filter(first_seq__lt=first.seq)  # no test can play what staff did from there
    first_turns = turns.prefetch_related("tool_runs", "questions")[:MAX_STEPS]
    return list(takewhile(lambda turn: not turn.files, first_turns))  # nor can it send a file


def _step(turn: Turn) -> dict[str, Any]:
    calls = [run.name for run in turn.tool_runs.all() if run.name != SEARCH_TOOL]
    return {
        "say": "\n\n".join([*turn.merged_texts, turn.text])[:MAX_MESSAGE_LENGTH],
        "decline": any(question.outcome == "declined" for question in turn.questions.all()),
        "expect": {"owner": turn.owner, "calls": list(dict.fromkeys(calls)), "guardrail": _tripped(turn)},
    }


def _tripped(turn: Turn) -> str | None:
    """By the message. A model may word its reply otherwise next time, and what was masked is gone."""
    hits = turn.events.filter(type="guardrail", data__checks="visitor").order_by("seq")
    again = (hit.data for hit in hits if hit.data["action"] != "mask" and not hit.data.get("unchecked"))
    return next((hit["slug"] for hit in again), None)


def _free_name(conversation: Conversation) -> str:
    """Without the visitor's words, since the team's history keeps names."""
    name, taken = _("Conversation %s") % conversation, {test.name for test in conversation.team.tests.all()}
    names = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(each for each in names if each not in taken)
