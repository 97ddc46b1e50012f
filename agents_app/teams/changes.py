"""What differs between two versions of a team, for people to read."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from difflib import SequenceMatcher
from typing import Any, Literal

from django.db.models import Field, Model
from django.utils.text import Truncator, capfirst
from django.utils.translation import gettext as _

from agents_app.models import Agent, Edge, Guardrail, SavedAnswer, Team
from agents_app.spec import AgentSpec, AnswerSpec, EdgeSpec, GuardrailSpec, HoursSpec, Spec, TeamSpec
from agents_app.teams.rows import team_columns

WORD = re.compile(r"\s*\w+|\s*\S|\s+")
MAX_WORDS_COMPARED = 1500  # the comparison is quadratic
CONTEXT_CHARACTERS = 80

Mark = Literal["same", "added", "removed"]
Piece = tuple[Mark, str]


@dataclass(frozen=True)
class Change:
    subject: str  # the team, an agent, a handoff or a guardrail
    label: str
    lines: tuple[tuple[Piece, ...], ...] = ()


def changes_between(old: TeamSpec, new: TeamSpec) -> list[Change]:
    parts = (_team_changes, _agent_changes, _edge_changes, _guardrail_changes)
    return [change for part in parts for change in part(old, new)]


def field_changes(
    subject: str, table: type[Model], old: Mapping[str, Any], new: Mapping[str, Any]
) -> Iterator[Change]:
    """One change for each column in `new` that differs, under the column's own label."""
    for column, value in new.items():
        if value != old[column]:
            field: Any = table._meta.get_field(column)
            yield Change(subject, str(capfirst(field.verbose_name)), _compare(field, old[column], value))


def _team_changes(old: TeamSpec, new: TeamSpec) -> Iterator[Change]:
    yield from field_changes(_("Team"), Team, team_columns(old), team_columns(new))
    common = {agent.slug for agent in old.agents} & {agent.slug for agent in new.agents}
    before, after = ([a for a in team.agents if a.slug in common] for team in (old, new))
    if [agent.slug for agent in before] != [agent.slug for agent in after]:
        order = ", ".join(agent.label for agent in after)
        yield Change(_("Team"), _("Order of agents"), ((("added", order),),))


def _agent_changes(old: TeamSpec, new: TeamSpec) -> Iterator[Change]:
    for before, after in _paired({a.slug: a for a in old.agents}, {a.slug: a for a in new.agents}):
        if after is None:
            yield Change(before.label, _("Agent removed"))
            continue
        if before is None:
            yield Change(after.label, _("Agent added"))
            before = AgentSpec.model_construct(slug=after.slug, name=after.name)
        values = {key: value for key, value in after if key != "answers"}
        yield from field_changes(after.label, Agent, dict(before), values)
        yield from _answer_changes(after.label, before.answers, after.answers)


def _answer_changes(
    subject: str, old: tuple[AnswerSpec, ...], new: tuple[AnswerSpec, ...]
) -> Iterator[Change]:
    def differing(answers: tuple[AnswerSpec, ...], others: set[AnswerSpec]) -> dict[Any, AnswerSpec]:
        keyed: dict[Any, AnswerSpec] = {}
        for index, answer in enumerate(answers):
            if answer not in others:
                keyed[index if answer.question in keyed else answer.question] = answer
        return keyed

    for before, after in _paired(differing(old, set(new)), differing(new, set(old))):
        question = Truncator((after or before).question).chars(100)
        if before is None:
            yield Change(subject, _("Saved answer added: “%s”") % question, ((("added", after.answer),),))
        elif after is None:
            yield Change(
                subject, _("Saved answer removed: “%s”") % question, ((("removed", before.answer),),)
            )
        else:
            for change in field_changes(subject, SavedAnswer, dict(before), dict(after)):
                yield Change(
                    subject, _("Saved answer “{}”: {}").format(question, change.label.lower()), change.lines
                )


def _edge_changes(old: TeamSpec, new: TeamSpec) -> Iterator[Change]:
    labels = {agent.slug: agent.label for agent in (*old.agents, *new.agents)}
    for before, after in _paired({e.key: e for e in old.edges}, {e.key: e for e in new.edges}):
        subject = " → ".join(labels.get(slug, slug) for slug in (after or before).key)
        if after is None:
            yield Change(subject, _("Handoff removed"))
            continue
        if before is None:
            yield Change(subject, _("Handoff added"))
            before = EdgeSpec.model_construct(source=after.source, target=after.target)
        yield from field_changes(subject, Edge, dict(before), dict(after))


def _guardrail_changes(old: TeamSpec, new: TeamSpec) -> Iterator[Change]:
    were, are = ({each.slug: each for each in team.guardrails} for team in (old, new))
    for before, after in _paired(were, are):
        subject = (after or before).label
        if after is None:
            yield Change(subject, _("Guardrail removed"))
            continue
        if before is None:
            yield Change(subject, _("Guardrail added"))
            before = GuardrailSpec.model_construct(slug=after.slug, name=after.name, kind=None)
        yield from field_changes(subject, Guardrail, dict(before), dict(after))
    if [slug for slug in were if slug in are] != [slug for slug in are if slug in were]:
        order = ", ".join(each.label for each in new.guardrails)
        yield Change(_("Team"), _("Order of guardrails"), ((("added", order),),))


def _paired(old: Mapping[Any, Spec], new: Mapping[Any, Spec]) -> list[tuple[Any, Any]]:
    return [(old.get(key), new.get(key)) for key in {**new, **old}]


def _compare(field: Field, old: Any, new: Any) -> tuple[tuple[Piece, ...], ...]:
    if isinstance(new or old, HoursSpec):
        old, new = _hours_as_text(old), _hours_as_text(new)
    if isinstance(new, dict):
        old, new = ([f"{name}: {text}" for name, text in sorted(pairs.items())] for pairs in (old, new))
    if isinstance(new, list | tuple):
        before, after = set(old), set(new)
        pieces: list[Piece] = [("removed", item) for item in old if item not in after]
        pieces += [("added", item) for item in new if item not in before]
        return tuple((piece,) for piece in pieces or [("same", _("The same lines, rearranged."))])
    if field.get_internal_type() == "TextField":
        return (tuple(_word_edits(old, new)),)
    return ((("removed", _shown(field, old)), ("same", " → "), ("added", _shown(field, new))),)


def _hours_as_text(hours: HoursSpec | None) -> dict[str, str]:
    return {key: value if isinstance(value, str) else ", ".join(value) for key, value in hours or () if value}


def _shown(field: Field, value: Any) -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, Decimal):
        return f"{value.normalize():f}"
    return _("not set") if value in (None, "") else str(dict(field.flatchoices).get(value, value))


def _word_edits(old: str, new: str) -> Iterator[Piece]:
    before, after = WORD.findall(old), WORD.findall(new)
    if max(len(before), len(after)) > MAX_WORDS_COMPARED:
        before, after = old.splitlines(keepends=True), new.splitlines(keepends=True)
    for action, old_start, old_end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        removed, added = "".join(before[old_start:old_end]), "".join(after[new_start:new_end])
        if action == "equal":
            yield "same", _shortened(removed)
            continue
        if removed:
            yield "removed", removed
        if added:
            yield "added", added


def _shortened(text: str) -> str:
    if len(text) <= 3 * CONTEXT_CHARACTERS:
        return text
    return f"{text[:CONTEXT_CHARACTERS]} […] {text[-CONTEXT_CHARACTERS:]}"
