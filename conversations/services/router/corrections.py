"""Teaching the router from its mistakes: a correction is an example, and a case for replay."""

from django.db import transaction
from django.utils.translation import gettext as _

from agents_app.matching.wording import plain
from agents_app.models import Agent
from agents_app.teams.revisions import Author, draft_revision, lock_team, record_edit, spec_of
from agents_app.variables import Variables, conditions_hold
from conversations.models import Conversation, Correction, Turn

MAX_EXAMPLE_LENGTH = 1000


@transaction.atomic
def correct(turn: Turn, agent: Agent, text: str, author: Author) -> tuple[Correction, list[Agent]]:
    """Make `text` an example of that agent alone. Also returns the agents that it was taken from."""
    team, text = lock_team(agent.team_id), " ".join(text.split())
    corrections = team.corrections.all()
    for replaced in [c for c in corrections if c.turn_id == turn.pk or _same(c.text, text)]:
        _forget(replaced)
    taken_from = [other for other in team.agents.exclude(pk=agent.pk) if _drop_example(other, text)]
    correction = team.corrections.create(
        turn=turn,
        text=text,
        owner=turn.routing.get("from", turn.owner),
        variables=_conditions_met(turn.conversation),
        went_to=turn.owner,
        belongs_to=agent.slug,
        added_example=_add_example(agent, text),
        author=author,
    )
    record_edit(team, author, _("A correction for %s") % agent)
    return correction, taken_from


@transaction.atomic
def withdraw(correction: Correction, author: Author) -> None:
    """Delete a correction, and the example that it added."""
    team = lock_team(correction.team_id)
    _forget(correction)
    record_edit(team, author, _("Removed a correction"))


def _forget(correction: Correction) -> None:
    if correction.added_example:
        for agent in Agent.objects.filter(team=correction.team_id, slug=correction.belongs_to):
            _drop_example(agent, correction.text)
    correction.delete()


def _add_example(agent: Agent, text: str) -> bool:
    agent.refresh_from_db()
    if any(_same(example, text) for example in agent.examples):
        return False
    return bool(Agent.objects.filter(pk=agent.pk).update(examples=[*agent.examples, text]))


def _drop_example(agent: Agent, text: str) -> bool:
    kept = [example for example in agent.examples if not _same(example, text)]
    return kept != agent.examples and bool(Agent.objects.filter(pk=agent.pk).update(examples=kept))


def _same(one: str, other: str) -> bool:
    """As the router sees it, which ignores case and punctuation."""
    return (plain(one) or one) == (plain(other) or other)


def _conditions_met(conversation: Conversation) -> Variables:
    """The variables that replay needs. Any others may be personal, and must go with the conversation."""
    edges, variables = spec_of(draft_revision(conversation.team_id)).edges, conversation.variables
    return {name: variables[name] for e in edges if conditions_hold(e.when, variables) for name in e.when}
