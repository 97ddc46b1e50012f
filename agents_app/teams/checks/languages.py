"""Checks that the embedding model can read the team's languages."""

from collections.abc import Iterator

from django.db.models.functions import Left
from django.utils.translation import gettext as _

from agents_app.languages import LANGUAGES
from agents_app.matching import embeddings
from agents_app.matching.writing import language_or_script
from agents_app.models import Document
from agents_app.teams.checks.draft import Draft, Finding

# A stray foreign word or name is no reason for a model twenty times the size.
FEWEST_TEXTS, LEAST_SHARE = 2, 0.1
TEXTS_SAMPLED = 300
PAGES_SAMPLED = 50
CHARACTERS_SAMPLED = 200


def english_only_model(draft: Draft) -> Iterator[Finding]:
    if not (embeddings.is_known_to_be_english() and _compares_meanings(draft)):
        return
    advice = _(
        "The embedding model knows only English, so messages in other languages are matched to agents, "
        "answers and pages mostly by their spelling. Whoever runs the server can set "
        "HANDOFF_EMBEDDING_MODEL to %s."
    )
    advice %= embeddings.MULTILINGUAL_MODEL
    if others := [str(LANGUAGES[code]) for code in draft.spec.languages if code != "en"]:
        cause = _("This team's visitors write in %s.") % ", ".join(others)
        yield Finding("english_only_model", f"{cause} {advice}", "")
    elif _are_not_english(_examples_of(draft)) or _are_not_english(_openings_of_pages(draft)):
        cause = _("Some of this team's examples, saved answers or pages are not in English.")
        yield Finding("english_only_model", f"{cause} {advice}", "", "info")


def _compares_meanings(draft: Draft) -> bool:
    looks_up = any(agent.answers or agent.knowledge for agent in draft.ai_agents)
    guards_subjects = any(each.kind in ("topic", "off_topic") for each in draft.spec.guardrails)
    return draft.uses_classifier or looks_up or guards_subjects


def _examples_of(draft: Draft) -> list[str]:
    texts = [text for agent in draft.agents.values() for text in (agent.description, *agent.examples) if text]
    texts += [text for guardrail in draft.spec.guardrails for text in guardrail.examples]
    texts += [answer.question for agent in draft.ai_agents for answer in agent.answers]
    return texts[:: len(texts) // TEXTS_SAMPLED + 1]


def _openings_of_pages(draft: Draft) -> list[str]:
    slugs = {slug for agent in draft.ai_agents for slug in agent.knowledge}
    pages = Document.objects.filter(source__library__slug__in=slugs, state=Document.State.LIVE)
    return list(pages.values_list(Left("text", CHARACTERS_SAMPLED), flat=True)[:PAGES_SAMPLED])


def _are_not_english(texts: list[str]) -> bool:
    others = sum(language_or_script(text[:CHARACTERS_SAMPLED]) != "en" for text in texts)
    return others >= max(FEWEST_TEXTS, LEAST_SHARE * len(texts))
