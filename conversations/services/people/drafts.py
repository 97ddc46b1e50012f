"""A reply that a model drafts for an operator. Only its cost is stored, and the visitor is sent nothing."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, islice, takewhile, zip_longest

from django.utils.translation import gettext as _

from agents_app.knowledge.excerpts import Excerpt, for_prompt
from agents_app.knowledge.ranking import Query
from agents_app.knowledge.search import indexes_of, libraries_of, passages_for_prompt
from agents_app.matching.answers import best_answer, closest_answers
from agents_app.matching.stock import is_small_talk
from agents_app.providers.types import ModelConfig, ProviderError, Reply
from agents_app.spec import AgentSpec, AnswerSpec, TeamSpec
from conversations.context.citations import pages_used
from conversations.context.draft_prompt import draft_prompt
from conversations.context.history import last_exchange
from conversations.context.prompt import PromptInputs, TooLong
from conversations.context.redaction import redact
from conversations.models import Conversation, ModelCall, Turn
from conversations.runtime.threads import for_team, in_db, in_db_even_if_cancelled
from conversations.services.errors import Refusal
from conversations.services.event_log import locked
from conversations.services.files.for_models import with_documents, with_image_data
from conversations.services.teams import current_team
from conversations.services.training import training_for_turn
from conversations.services.transcripts import first_messages, latest_messages, summary_from
from conversations.services.usage import (
    budget_day,
    fallback_chain,
    load_models,
    metered,
    record_calls,
    spent_budget,
)

MESSAGES_READ = 200
QUESTIONS_SEARCHED = 3
MAX_ANSWERS = 5


@dataclass(frozen=True)
class Draft:
    text: str
    pages: Sequence[Excerpt]  # those that it used
    complete: bool


def drafting_model(team: TeamSpec) -> str | None:
    return next(filter(None, [team.default_model, *map(team.model_of, team.active_agents.values())]), None)


async def draft_reply(conversation: Conversation) -> Draft:
    inputs, models = await in_db(_prepare, conversation)
    with training_for_turn(conversation, inputs.team):
        inputs = await for_team(inputs.team.slug, _with_knowledge, inputs)
    calls: list[ModelCall] = []
    cause = ""
    try:
        for model in models:
            try:
                reply = await _ask(model, replace(inputs, sees_images=model.supports_images), calls)
            except TooLong:
                cause = _("The visitor's message is too long for it.")
            except ProviderError as error:
                cause = str(error)
            else:
                if text := reply.text.strip():
                    pages = pages_used(text, inputs.message.text, inputs.passages or ())
                    return Draft(text, pages, complete=not reply.hit_token_cap)
                cause = _("Its reply was empty.")
    finally:
        await in_db_even_if_cancelled(_record, conversation, calls)
    raise Refusal(502, "provider_error", _("The model wrote no draft. %s") % cause)


async def _ask(model: ModelConfig, inputs: PromptInputs, calls: list[ModelCall]) -> Reply:
    prompt = await with_image_data(draft_prompt(inputs, model.context_window))
    calls.append(ModelCall(purpose=ModelCall.Purpose.DRAFT))
    try:
        return await metered(calls[-1], model, prompt)
    except ProviderError as error:
        if error.kind != "refused" or not prompt.has_images:
            raise
    return await _ask(model, replace(inputs, sees_images=False), calls)  # or one image would stop every draft


def _prepare(conversation: Conversation) -> tuple[PromptInputs, list[ModelConfig]]:
    team = current_team(conversation)
    models = fallback_chain(load_models(), drafting_model(team))
    if not models:
        raise Refusal(409, "no_model", _("This team has no model to write a draft."))
    if budget := spent_budget(conversation, team):
        daily = _("The team has spent today's budget, so no draft was written.")
        own = _("This conversation has spent its budget, so no draft was written.")
        raise Refusal(409, "budget_spent", daily if budget == Turn.Fallback.DAILY_BUDGET else own)
    return _as_the_owner_sees_it(conversation, team), models


def _as_the_owner_sees_it(conversation: Conversation, team: TeamSpec) -> PromptInputs:
    """The operator reads everything, but the model gets only what edges have passed to the desk."""
    state = conversation.state.agent_state(conversation.owner)
    view, owner = state.view, team.active_agents.get(conversation.owner)
    causes = first_messages(conversation.id, start=view.causes.start, limit=len(view.causes))
    messages = with_documents(
        causes + latest_messages(conversation.id, start=view.start, limit=MESSAGES_READ)
    )
    last = next((message for message in reversed(messages) if message.role == "user"), None)
    if last is None:
        detail = _(
            "The visitor has written nothing that was passed on to here, so there is nothing to answer."
        )
        raise Refusal(409, "nothing_to_answer", detail)
    libraries = owner.knowledge if owner and owner.is_desk else ()
    return PromptInputs(
        team=team,
        agent=AgentSpec.model_construct(slug=conversation.owner, knowledge=libraries),
        state=replace(state, look_ups={}),  # which would suggest tools
        today=budget_day(),
        message=last,
        transcript=[message for message in messages if message is not last],
        summary=summary_from(conversation.id, view.start),
        variables=conversation.variables,
        facts=conversation.facts,
        language=conversation.language,
    )


def _with_knowledge(inputs: PromptInputs) -> PromptInputs:
    team, queries = inputs.team, _open_questions(inputs)
    libraries = indexes_of(inputs.agent.knowledge) or libraries_of(team)
    found = [passages for query in queries if (passages := passages_for_prompt(libraries, query))]
    found.sort(key=lambda passages: -passages[0].fit)
    interleaved = {each.quoted: each for each in chain(*zip_longest(*found)) if each}
    return replace(
        inputs,
        passages=for_prompt(list(interleaved.values())) if libraries else None,
        answers=_saved_answers(team, [query.text for query in queries]),
    )


def _open_questions(inputs: PromptInputs) -> list[Query]:
    """The last message is often only "a person, please", so those before it count, back to a staff reply."""
    masks = inputs.state.view.redact
    earlier = [message for message in inputs.transcript if message.position < inputs.message.position]
    said = [replace(each, text=redact(each.text, masks)) for each in [*earlier, inputs.message]]
    unanswered = takewhile(lambda at: said[at].role != "staff", reversed(range(len(said))))
    asked = [at for at in unanswered if said[at].role == "user" and not is_small_talk(said[at].text)]
    queries = (Query(said[at].text, last_exchange(said[:at])) for at in asked if said[at].text.strip())
    return list(islice(queries, QUESTIONS_SEARCHED))


def _saved_answers(team: TeamSpec, questions: list[str]) -> list[AnswerSpec]:
    pairs = [(agent, text) for text in questions for agent in team.active_agents.values() if agent.answers]
    sure = [answer for agent, text in pairs if (answer := best_answer(agent, text))]
    close = [answer for agent, text in pairs for answer in closest_answers(agent, text, limit=1)]
    return list(dict.fromkeys(sure + close))[:MAX_ANSWERS]


def _record(conversation: Conversation, calls: list[ModelCall]) -> None:
    for call in calls:
        call.conversation = conversation
    with suppress(Refusal), locked(conversation.id) as log:  # refused if it was erased meanwhile
        record_calls(log, calls)
