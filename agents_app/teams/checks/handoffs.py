"""Checks of who can reach whom, and under which rules."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from django.conf import settings
from django.utils.translation import gettext as _

from agents_app.spec import EdgeSpec
from agents_app.teams.checks.draft import Draft, Finding, add_url, change_url


def unreachable_agents(draft: Draft) -> Iterator[Finding]:
    reached = _reachable({draft.entry}, (edge.key for edge in draft.edges))
    consulted = {colleague for slug in reached for colleague in draft.agents[slug].consults}
    for slug, agent in draft.agents.items():
        if slug not in reached | consulted:
            text = _("Nobody can reach {}: no handoffs lead there from {}, where conversations start.")
            text = text.format(agent.label, draft.agents[draft.entry].label)
            yield Finding("unreachable", text, draft.new_edge_url(draft.entry, slug))


def dead_ends(draft: Draft) -> Iterator[Finding]:
    entered_without_return = {edge.target for edge in draft.edges if not edge.returns}
    stuck = entered_without_return - {edge.source for edge in draft.edges}
    for agent in draft.ai_agents:
        if agent.slug in stuck:
            text = _("%s is a dead end: it has no handoff for a visitor who changes the subject.")
            yield Finding("dead_end", text % agent.label, draft.new_edge_url(agent.slug, draft.entry))


def no_way_to_a_person(draft: Draft) -> Iterator[Finding]:
    desks = [slug for slug, agent in draft.agents.items() if agent.is_desk]
    if not desks:
        text = _("There is no way to a person. Add a desk of people and a handoff to it.")
        yield Finding("no_person", text, add_url("agent", team=draft.team.pk, kind="human"), "info")
        return
    backwards = [(edge.target, edge.source) for edge in draft.edges]
    served = _reachable(desks, backwards + [edge.key for edge in draft.edges if edge.returns])
    consulted = {slug for agent in draft.ai_agents for slug in agent.consults}
    served |= consulted - {draft.entry, *(edge.target for edge in draft.edges)}  # these never have a visitor
    if cut_off := [agent for agent in draft.ai_agents if agent.slug not in served]:
        text = _("There is no way to a person from %s.") % ", ".join(agent.label for agent in cut_off)
        yield Finding("no_person", text, draft.new_edge_url(cut_off[0].slug, desks[0]))


def desks_without_mail(draft: Draft) -> Iterator[Finding]:
    desks = [agent for agent in draft.agents.values() if agent.is_desk]
    if desks and not (settings.HANDOFF_SENDS_MAIL or draft.team.mailboxes.filter(enabled=True).exists()):
        text = _(
            "No mail server is set, so %s cannot be mailed when a visitor waits. Nor can a visitor who has "
            "left. Give the team a mailbox, under E-mail, or set HANDOFF_EMAIL_HOST where Handoff runs."
        ) % ", ".join(desk.label for desk in desks)
        yield Finding("no_mail", text, "", "warning" if any(desk.email for desk in desks) else "info")


def unusable_handoffs(draft: Draft) -> Iterator[Finding]:
    for agent in draft.ai_agents:
        model = draft.models.get(draft.spec.model_of(agent))
        unrouted = [edge for edge in draft.edges if edge.source == agent.slug and not _routes(draft, edge)]
        if unrouted and not (model and model.supports_tools):
            text = _(
                "{} cannot hand over to {}: the router is not allowed to, and the agent has no model "
                "that can call tools."
            ).format(agent.label, ", ".join(draft.agents[edge.target].label for edge in unrouted))
            yield Finding("unusable_handoff", text, draft.agent_url(agent.slug))
    if draft.spec.router.mode == "model" and not draft.spec.router.model:
        text = _("The router is set to ask a model on every turn, but has no model.")
        yield Finding("no_router_model", text, change_url(draft.team))


def bypassed_conditions(draft: Draft) -> Iterator[Finding]:
    """One way into an agent asks for a fact or a variable, and another can be taken without it."""
    guarded = defaultdict(set)
    for edge in draft.edges:
        for condition in _conditions(edge):
            guarded[condition].add(edge.key)
    for condition, keys in guarded.items():
        unguarded = [edge.key for edge in draft.edges if edge.key not in keys]
        reached = _reachable({draft.entry}, unguarded)
        for target in sorted({target for _source, target in keys} & reached - {draft.entry}):
            sources = [source for source, end in unguarded if end == target and source in reached]
            yield _bypass(draft, target, condition, sources)


def bypassed_hiding(draft: Draft) -> Iterator[Finding]:
    rules = {
        "email": _("hides e-mail addresses"),
        "phone": _("hides phone numbers"),
        "card": _("hides card numbers"),
    }
    ways_in = defaultdict(list)
    for edge in draft.edges:
        if edge.target != draft.entry:  # which reads what a visitor first writes in any case
            ways_in[edge.target].append(edge)
    for target, edges in ways_in.items():
        for kind in dict.fromkeys(kind for edge in edges for kind in edge.redact):
            if sources := [edge.source for edge in edges if kind not in edge.redact]:
                yield _bypass(draft, target, rules[kind], sources)


def _conditions(edge: EdgeSpec) -> Iterator[str]:
    yield from (_("requires “%s”") % fact for fact in edge.requires)
    yield from (_("depends on the variable “%s”") % name for name in edge.when)


def _bypass(draft: Draft, target: str, rule: str, sources: list[str]) -> Finding:
    text = _(
        "One way into {agent} {rule}, but the way from {others} does not. Add the rule, or remove that way."
    )
    others = ", ".join(draft.agents[source].label for source in sources)
    text = text.format(agent=draft.agents[target].label, rule=rule, others=others)
    return Finding(
        "bypassed_rule", text, change_url(draft.rows[sources[0]].edges_out.get(target__slug=target))
    )


def _routes(draft: Draft, edge: EdgeSpec) -> bool:
    return edge.router and draft.spec.router.mode != "agents"


def _reachable(start: Iterable[str], links: Iterable[tuple[str, str]]) -> set[str]:
    """All that can be reached from `start` along the links."""
    following = defaultdict(set)
    for source, target in links:
        following[source].add(target)
    reached, newest = set(start), set(start)
    while newest := {target for slug in newest for target in following[slug]} - reached:
        reached |= newest
    return reached
