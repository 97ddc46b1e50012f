"""Rules that span several parts of a team, and rules for its addresses."""

from collections.abc import Collection, Hashable, Iterable, Iterator
from urllib.parse import urlsplit

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.utils.translation import gettext as _

from agents_app.spec import RETURN_TOOL, TRANSFER_PREFIX, AgentSpec, EdgeSpec, TeamSpec
from agents_app.validation.problems import Path, Problem, did_you_mean, printable

MAX_URL_LENGTH = 2000
MAX_EMAIL_LENGTH = 254


def inconsistencies(team: TeamSpec) -> Iterator[Problem]:
    agents = {agent.slug: agent for agent in team.agents}
    for index in repeats(agent.slug.lower() for agent in team.agents):
        cause = _("Two agents have the slug “%s”.") % team.agents[index].slug
        yield Problem(("agents", index, "slug"), cause)
    yield from _unknown_agent(("entry_agent",), team.entry_agent, agents)
    yield from _unknown_agent(("router", "fallback_agent"), team.router.fallback_agent, agents)
    for index, agent in enumerate(team.agents):
        yield from _agent_problems(("agents", index), agent)
    for index, edge in enumerate(team.edges):
        yield from _edge_problems(("edges", index), edge, agents)
    yield from _clashing_edges(team.edges)
    for index, origin in enumerate(team.chat.origins):
        if not is_web_address(origin) or urlsplit(origin).path.strip("/"):
            cause = _("“%s” must be a site with no path, such as https://www.example.com.")
            yield Problem(("chat", "origins", index), cause % printable(origin))


def repeats(keys: Iterable[Hashable]) -> Iterator[int]:
    """The position of each key that came before."""
    seen = set()
    for index, key in enumerate(keys):
        if key in seen:
            yield index
        seen.add(key)


def is_web_address(url: str) -> bool:
    # Django's URLValidator refuses one-word hosts, which is what containers call each other.
    if len(url) > MAX_URL_LENGTH or " " in url or not url.isprintable():
        return False
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def is_reserved(tool_name: str) -> bool:
    return tool_name == RETURN_TOOL or tool_name.startswith(TRANSFER_PREFIX)


def _unknown_agent(path: Path, slug: str | None, known: Collection[str]) -> Iterator[Problem]:
    if slug and slug not in known:
        yield Problem(path, _("This team has no agent “%s”.") % slug + did_you_mean(slug, known))


def _agent_problems(path: Path, agent: AgentSpec) -> Iterator[Problem]:
    for index, tool in enumerate(agent.tools):
        if is_reserved(tool):
            cause = _("A tool cannot be called “%s”: such names are kept for handoffs.") % tool
            yield Problem((*path, "tools", index), cause)
    for index, answer in enumerate(agent.answers):
        if answer.source_url and not is_web_address(answer.source_url):
            cause = _("This must be a web address that starts with https:// or http://.")
            yield Problem((*path, "answers", index, "source_url"), cause)
    if agent.email and not _is_email(agent.email):
        yield Problem((*path, "email"), _("“%s” is not an e-mail address.") % printable(agent.email))


def _is_email(text: str) -> bool:
    try:
        validate_email(text)
    except ValidationError:
        return False
    return len(text) <= MAX_EMAIL_LENGTH


def _edge_problems(path: Path, edge: EdgeSpec, agents: dict[str, AgentSpec]) -> Iterator[Problem]:
    yield from _unknown_agent((*path, "source"), edge.source, agents)
    yield from _unknown_agent((*path, "target"), edge.target, agents)
    if edge.source == edge.target:
        yield Problem((*path, "target"), _("“%s” cannot hand over to itself.") % edge.source)
    if "reason" in edge.requires:
        cause = _("Every handoff has a “reason” already. Give this fact another name, such as refund_reason.")
        yield Problem((*path, "requires", "reason"), cause)
    own_tools = agents[edge.source].tools if edge.source in agents else ()
    if edge.tool_name == RETURN_TOOL or edge.tool_name in own_tools:
        cause = _("“%s” is the name of another of this agent's tools.") % edge.tool_name
        yield Problem((*path, "tool_name"), cause)


def _clashing_edges(edges: tuple[EdgeSpec, ...]) -> Iterator[Problem]:
    doubled = set(repeats(edge.key for edge in edges))
    for index in sorted(doubled):
        cause = _("There is already a handoff from “{}” to “{}”.").format(*edges[index].key)
        yield Problem(("edges", index), cause)
    for index in repeats((edge.source, edge.tool) for edge in edges):
        if index not in doubled:
            cause = _("Two handoffs from “{}” have the tool name “{}”.")
            yield Problem(("edges", index, "tool_name"), cause.format(edges[index].source, edges[index].tool))
