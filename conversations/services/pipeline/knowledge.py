"""Searches the owner's libraries, for the visitor's message or by tool, and gives its reply its sources."""

from dataclasses import replace

from agents_app.knowledge.excerpts import Excerpt, for_prompt, likely_to_answer
from agents_app.knowledge.ranking import Query
from agents_app.knowledge.search import indexes_of, passages_for_prompt
from agents_app.providers.types import ToolSchema
from agents_app.spec import SEARCH_TOOL
from agents_app.tools.actions import Action
from agents_app.tools.config import ToolConfig
from agents_app.tools.invocations import Invocation, Outcome
from conversations import events
from conversations.context.citations import admits_not_knowing, clearly_fitting, pages_used
from conversations.context.claims import ASKS
from conversations.context.history import last_exchange
from conversations.context.notes import NO_PASSAGES
from conversations.context.redaction import redact
from conversations.models import Conversation, UnansweredQuestion, sql
from conversations.runtime.threads import for_team
from conversations.saved_replies.small_talk import small_talk_in
from conversations.services.event_log import EventLog
from conversations.services.people.escalation import way_to_person
from conversations.services.pipeline.run import TurnRun
from conversations.services.telemetry import spans

TOOL_RESULT_CHARACTERS = 3000
MAX_QUESTION_LENGTH = 500

SEARCH = Action(
    ToolSchema(
        SEARCH_TOOL,
        "Search the help pages again, in other words, if the passages that you have do not answer.",
        {"type": "object", "properties": {"query": {"type": "string"}}, "required": ["query"]},
    ),
    ToolConfig(slug="", parameters={"query": ""}),  # no stored tool has an empty slug
    real_names={"query": "query"},
    variable_types={},
    read_only=True,
)


async def search_for_message(run: TurnRun) -> None:
    run.progress.of_owner.has_searched = True
    if run.has_nothing_to_answer or not run.request or small_talk_in(run.request):
        return
    view = run.agent_state.view
    earlier = last_exchange([message for message in run.recent if view.shows(message.position)])
    query = Query(redact(run.request, view.redact), earlier)
    with spans.search(run.conversation, run.owner, query.text):
        excerpts = await for_team(run.team.slug, _search, run, query)
    run.progress.of_owner.passages = excerpts
    await run.write(_record_search, "", excerpts)


async def search_by_tool(run: TurnRun, invocation: Invocation) -> Outcome:
    words, of_owner = str(invocation.arguments["query"]), run.progress.of_owner
    found = await for_team(run.team.slug, _search, run, Query(words))
    had = {each.quoted for each in of_owner.pages_read}
    excerpts = for_prompt([each for each in found if each.quoted not in had], TOOL_RESULT_CHARACTERS)
    of_owner.found_by_tool += excerpts
    await run.write(_record_search, words, excerpts)
    nothing_new = "Nothing more than the passages that you have." if found else NO_PASSAGES
    return Outcome(True, "\n\n".join(each.quoted for each in excerpts) or nothing_new)


def _search(run: TurnRun, query: Query) -> list[Excerpt]:
    return passages_for_prompt(indexes_of(run.owner.knowledge), query)


def _record_search(run: TurnRun, log: EventLog, query: str, excerpts: list[Excerpt]) -> None:
    is_test = log.conversation.channel == Conversation.Channel.TEST
    passages = [
        {"title": each.place, "url": each.url, **({"text": each.text} if is_test else {})}
        for each in excerpts
    ]
    run.turn.searches.create(agent=run.owner.slug, query=query, passages=passages)


def with_sources(run: TurnRun, message: events.Message) -> events.Message:
    """A model's answer with the pages that it used. If the pages had no answer, that is recorded."""
    of_owner, text = run.progress.of_owner, message.text
    if of_owner.passages is None and not of_owner.found_by_tool:
        return message
    used = pages_used(text, run.request, of_owner.pages_read)
    used_other_tools = any(call.name != SEARCH_TOOL for step in of_owner.steps for call in step.calls)
    if used or used_other_tools:
        return replace(message, sources=as_sources(used))
    if admits_not_knowing(text):
        return as_unanswered(run, message)
    if ASKS.search(text):
        return message
    if not likely_to_answer(of_owner.pages_read):
        _list_as_unanswered(run)  # the model may have had its answer from elsewhere, so no person is offered
    return replace(message, sources=as_sources(clearly_fitting(of_owner.pages_read)))


def as_sources(excerpts: list[Excerpt]) -> list[events.Source]:
    return [{"title": excerpt.title, "url": excerpt.url} for excerpt in excerpts]


def as_unanswered(run: TurnRun, message: events.Message) -> events.Message:
    _list_as_unanswered(run)
    return replace(message, offers_person=can_offer_person(run))


def _list_as_unanswered(run: TurnRun) -> None:
    if run.conversation.channel != Conversation.Channel.TEST:
        UnansweredQuestion.objects.bulk_create(
            UnansweredQuestion(library=library, turn=run.turn, text=run.request[:MAX_QUESTION_LENGTH])
            for library in sql.libraries_named(run.owner.knowledge)
        )


def can_offer_person(run: TurnRun) -> bool:
    return way_to_person(run.conversation, run.team) is not None
