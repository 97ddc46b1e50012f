"""Starts conversations, and sets their variables."""

import math
import re
from collections.abc import Iterable, Mapping
from typing import Any

from django.db import IntegrityError
from django.utils.translation import gettext as _

from agents_app.languages import choose_language, for_visitor_lazy
from agents_app.models import Team, TeamTestResult
from agents_app.spec import NAME_PATTERN
from agents_app.tools.context import Context
from agents_app.variables import Variables
from conversations.models import Conversation
from conversations.services.access import Caller
from conversations.services.errors import Refusal, check_email, check_storable, no_agents
from conversations.services.event_log import ConversationId, locked
from conversations.services.teams import current_team, find_team, team_for, unknown_team

MAX_VARIABLES = 100
MAX_VARIABLE_LENGTH = 4000


def start_for(
    caller: Caller | None,
    slug: str,
    *,
    variables: Variables,
    user_id: str,
    email: str = "",
    languages: Iterable[str] = (),
) -> Conversation:
    """Start a conversation for a key's holder or, with no caller, for a visitor to a public team."""
    if caller and caller.key:
        team = team_for(caller.key, slug)
        return start_conversation(
            team,
            Conversation.Channel.API,
            variables=variables,
            user_id=user_id,
            email=email,
            languages=languages,
        )
    if caller:
        raise Refusal(403, "forbidden", _("A token opens one conversation and cannot start another."))
    team = find_team(slug)
    if not current_team(Conversation(team=team)).public:
        raise Refusal(401, "key_required", for_visitor_lazy("This team is not open to visitors."))
    if variables or user_id or email:
        raise Refusal(403, "key_required", _("Only an API key may set variables, user_id or email."))
    return start_conversation(team, Conversation.Channel.CHAT, languages=languages)


def start_conversation(
    team: Team,
    channel: str,
    *,
    variables: Variables | None = None,
    user_id: str = "",
    email: str = "",
    languages: Iterable[str] = (),
    test_result: TeamTestResult | None = None,
) -> Conversation:
    """`languages` are those that the visitor would like, the best first."""
    conversation = Conversation(team=team, channel=channel, user_id=user_id, test_result=test_result)
    spec = current_team(conversation)
    if spec.entry is None:
        raise no_agents()
    check_variables(variables or {})
    if email:
        check_email(email)
    conversation.owner, conversation.visitor_email = spec.entry.slug, email
    conversation.language = choose_language(spec.languages, languages)
    conversation.variables = {**spec.variables, **(variables or {})}
    if spec.entry.is_desk:
        conversation.status = Conversation.Status.WITH_STAFF
    try:
        conversation.save(force_insert=True)
    except IntegrityError:  # the team has just been deleted
        raise unknown_team() from None
    return conversation


def check_variables(variables: Variables) -> None:
    if len(variables) > MAX_VARIABLES:
        raise _bad_variables(_("A conversation holds at most %d variables.") % MAX_VARIABLES)
    for name, value in variables.items():
        if not re.fullmatch(NAME_PATTERN, name):
            raise _bad_variables(_("%a is not a variable name: use letters, digits, _ and -.") % name[:80])
        if not isinstance(value, str | int | float) or (
            isinstance(value, float) and not math.isfinite(value)
        ):
            raise _bad_variables(_("The variable %s must be text, a number, true or false.") % name)
        check_storable(str(value), name, MAX_VARIABLE_LENGTH)


def _bad_variables(detail: str) -> Refusal:
    return Refusal(400, "invalid", detail)


def set_variables(conversation_id: ConversationId, changes: Mapping[str, Any]) -> Conversation:
    """A running turn sees the change from its next step."""
    with locked(conversation_id) as log:
        log.conversation.variables = with_changes(log.conversation.variables, changes)
    return log.conversation


def with_changes(variables: Variables, changes: Mapping[str, Any]) -> Variables:
    """None removes a variable. Refuses a result that could not be stored."""
    changed = {name: value for name, value in {**variables, **changes}.items() if value is not None}
    check_variables(changed)
    return changed


def context_for(conversation: Conversation, team: str, agent: str) -> Context:
    return Context(
        conversation_id=str(conversation.id),
        team=team,
        agent=agent,
        user_id=conversation.user_id,
        variables=dict(conversation.variables),
        facts=dict(conversation.facts),
        is_test=conversation.channel == Conversation.Channel.TEST,
    )
