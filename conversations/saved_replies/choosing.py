"""What an agent says with no model: a saved answer, a page, small talk, or that it does not know."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from agents_app.knowledge.excerpts import Excerpt, likely_to_answer
from agents_app.languages import for_visitor, visitor_language
from agents_app.matching.answers import best_answer, closest_answers, exact_answer
from agents_app.matching.wording import plain
from agents_app.spec import AgentSpec, TeamSpec
from conversations.saved_replies.from_pages import clear_answer, closest_pages, listing, namesakes, quotation
from conversations.saved_replies.small_talk import SmallTalk, line, small_talk_in, written_in

MAX_SUGGESTIONS = 4
MAX_COLLEAGUES = 8
LANGUAGE_SAMPLE = 300


@dataclass(frozen=True)
class SavedReply:
    text: str
    fitted: bool = True  # False: an honest miss
    suggestions: tuple[str, ...] = ()
    source_url: str = ""
    pages: tuple[Excerpt, ...] = ()  # that it quotes or lists
    is_small_talk: bool = False  # in Handoff's words, which staff did not save


def saved_reply(
    team: TeamSpec,
    agent: AgentSpec,
    text: str,
    earlier: Sequence[str] = (),
    *,
    passages: Sequence[Excerpt] = (),
    can_offer_person: bool = False,
    limit_reached: bool = False,
) -> SavedReply:
    """`earlier` is the visitor's previous messages, oldest first.

    `limit_reached` says that a model would have answered, but for a budget.
    """
    if not text:  # the message has only files
        return SavedReply(
            for_visitor("I can't open files. Please tell me in words what you need."), is_small_talk=True
        )
    talk = small_talk_in(text)
    if talk and not exact_answer(agent, text):  # staff may have written their own reply to "hi"
        return replace(_small_talk_reply(team, agent, talk), is_small_talk=True)
    earlier = [message for message in earlier if not small_talk_in(message)]
    if answer := best_answer(agent, text, earlier, team.agents):
        return SavedReply(answer.answer, source_url=answer.source_url)
    language = written_in(text[:LANGUAGE_SAMPLE])
    if passage := clear_answer(passages):
        quotations = [quotation(each, language) for each in [passage, *namesakes(passage, passages)]]
        return SavedReply("\n\n".join(quotations), pages=(passage,))
    if pages := closest_pages(passages):
        fitted = likely_to_answer(pages)
        offer = [line("person", language)] if can_offer_person and not fitted else []
        return SavedReply("\n\n".join([listing(pages, language), *offer]), fitted, pages=tuple(pages))
    return _miss(team, agent, text, language, can_offer_person, limit_reached)


def opening_reply(team: TeamSpec, agent: AgentSpec) -> SavedReply:
    """For an agent that takes over with nothing to answer."""
    suggestions = _suggestions([*_questions(agent), *_first_questions(team, agent)], "en")
    return SavedReply(
        for_visitor("What else can I help you with?"), suggestions=suggestions, is_small_talk=True
    )


def _miss(
    team: TeamSpec, agent: AgentSpec, text: str, language: str, can_offer_person: bool, limit_reached: bool
) -> SavedReply:
    asked = plain(text)
    closest = [answer.question for answer in closest_answers(agent, text, MAX_SUGGESTIONS)]
    questions = [*closest, *_first_questions(team, agent), *_questions(agent)]
    suggestions = _suggestions((each for each in questions if plain(each) != asked), language)
    cause = "limit" if limit_reached else "no_page" if agent.knowledge else "miss"
    stock = [cause, can_offer_person and "person", suggestions and "offer"]
    apology = " ".join(line(str(name), language) for name in stock if name)
    return SavedReply(
        apology if limit_reached else agent.no_answer or apology, fitted=False, suggestions=suggestions
    )


def _small_talk_reply(team: TeamSpec, agent: AgentSpec, talk: SmallTalk) -> SavedReply:
    if talk.intent in ("thanks", "goodbye", "agreement"):
        return SavedReply(line(talk.intent, talk.language))
    suggestions = _suggestions([*team.chat.suggestions, *_questions(agent)], talk.language)
    if talk.intent == "greeting":
        return SavedReply(line("greeting", talk.language), suggestions=suggestions)
    paragraphs = [
        line("abilities_with_pages" if agent.knowledge else "abilities", talk.language),
        team.description if team.public and _is_readable(team.description, talk.language) else "",
        _colleagues(team, agent, talk.language),
        line("offer", talk.language) if suggestions else "",
    ]
    return SavedReply("\n\n".join(filter(None, paragraphs)), suggestions=suggestions)


def _colleagues(team: TeamSpec, agent: AgentSpec, language: str) -> str:
    # With no variables, an agent behind a condition stays unmentioned.
    others = [team.active_agents[edge.target] for edge in team.open_edges(agent.slug, {}) if edge.router]
    if not team.show_agents or not others:
        return ""
    names = ", ".join(member.label for member in [agent, *others][:MAX_COLLEAGUES])
    return line("colleagues", language) % {"names": names}


def _questions(agent: AgentSpec) -> list[str]:
    return [answer.question for answer in agent.answers]


def _first_questions(team: TeamSpec, agent: AgentSpec) -> tuple[str, ...]:
    """The chat's own suggestions, from the agent that they were written to be asked of."""
    return team.chat.suggestions if agent == team.entry else ()


def _suggestions(questions: Iterable[str], language: str) -> tuple[str, ...]:
    """The first few, in the visitor's language if there are any."""
    distinct = list(dict.fromkeys(questions))
    readable = (question for question in distinct if _is_readable(question, language))
    return tuple(islice(readable, MAX_SUGGESTIONS)) or tuple(distinct[:MAX_SUGGESTIONS])


def _is_readable(text: str, language: str) -> bool:
    return written_in(text) == (visitor_language.get() or language)
