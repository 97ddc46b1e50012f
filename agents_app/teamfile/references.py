"""Every provider, model and tool that a file names must be in the file or installed already."""

from collections.abc import Iterator, Mapping

from django.utils.translation import gettext as _

from agents_app.models import LanguageModel, Tool
from agents_app.spec import TeamSpec
from agents_app.teamfile.shared import TABLES
from agents_app.teamfile.spec import TeamFile
from agents_app.validation import Path, Problem
from agents_app.validation.consistency import repeats
from agents_app.validation.problems import did_you_mean

Reference = tuple[Path, str | None]


def broken_references(file: TeamFile) -> Iterator[Problem]:
    for section, references in references_by_section(file).items():
        slugs = [entry.slug for entry in getattr(file, section)]
        for index in repeats(slugs):
            yield Problem((section, index, "slug"), _("The slug “%s” is used twice.") % slugs[index])
        known = {*slugs, *TABLES[section].objects.values_list("slug", flat=True)}
        for path, slug in references:
            if slug and slug not in known:
                cause = _("“{}” is neither under “{}” in this file nor installed already.")
                yield Problem(path, cause.format(slug, section) + did_you_mean(slug, known))
    yield from _fallback_cycles(file)


def references_by_section(file: TeamFile) -> dict[str, list[Reference]]:
    return {
        "providers": _references_of_models(file, "provider"),
        "models": [
            *model_references(file),
            *_references_of_models(file, "fallback"),
            *((("tests", index, "model"), test.model) for index, test in enumerate(file.tests)),
        ],
        "tools": tool_references(file),
    }


def model_references(team: TeamSpec) -> list[Reference]:
    return [
        (("default_model",), team.default_model),
        (("summary_model",), team.summary_model),
        (("router", "model"), team.router.model),
        *((("agents", index, "model"), agent.model) for index, agent in enumerate(team.agents)),
        *((("guardrails", index, "model"), each.model) for index, each in enumerate(team.guardrails)),
    ]


def tool_references(team: TeamSpec) -> list[Reference]:
    return [
        (("agents", index, "tools", position), slug)
        for index, agent in enumerate(team.agents)
        for position, slug in enumerate(agent.tools)
    ]


def _references_of_models(file: TeamFile, key: str) -> list[Reference]:
    return [(("models", index, key), getattr(model, key)) for index, model in enumerate(file.models)]


def fallback_chain(slug: str | None, fallbacks: Mapping[str, str | None]) -> list[str]:
    """The model, its fallback, that one's fallback and so on, each once."""
    chain: dict[str, None] = {}
    while slug and slug not in chain:
        chain[slug] = None
        slug = fallbacks.get(slug)
    return list(chain)


def installed_fallbacks() -> dict[str, str | None]:
    return dict(LanguageModel.objects.values_list("slug", "fallback__slug"))


def _fallback_cycles(file: TeamFile) -> Iterator[Problem]:
    fallbacks = installed_fallbacks() | {model.slug: model.fallback for model in file.models}
    for index, model in enumerate(file.models):
        chain = fallback_chain(model.slug, fallbacks)
        if fallbacks.get(chain[-1]) == model.slug:
            cause = _("The fallbacks form a cycle: %s.") % " → ".join([*chain, model.slug])
            yield Problem(("models", index, "fallback"), cause)
            return


def missing_shared(team: TeamSpec) -> list[str]:
    """The models and tools that the team names and that are not installed."""
    models = {slug for _path, slug in model_references(team) if slug}
    tools = {slug for _path, slug in tool_references(team) if slug}
    models -= set(LanguageModel.objects.values_list("slug", flat=True))
    tools -= set(Tool.objects.values_list("slug", flat=True))
    return sorted(models | tools)
