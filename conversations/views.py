"""The pages that visitors see. The chat itself runs in the browser, over the API and the socket."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from csp.decorators import csp_replace
from django.conf import settings
from django.contrib.auth import get_user_model
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import render
from django.urls import path, reverse
from django.utils.cache import patch_vary_headers
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from agents_app.addresses import origin_of
from agents_app.languages import (
    choose_language,
    for_visitor,
    language_for,
    override_both_languages,
    override_visitor_language,
)
from agents_app.models import LanguageModel, Team
from agents_app.spec import AgentSpec, TeamSpec
from agents_app.teams.revisions import live_revision, live_revisions, spec_of
from agents_app.variables import fill
from conversations.api.languages import wanted_languages
from conversations.api.metrics import Metrics
from conversations.saved_replies.small_talk import small_talk_in
from conversations.services.access import identify
from conversations.services.errors import Refusal
from conversations.services.teams import current_team

MAX_SUGGESTIONS = 4


def look_of(team: TeamSpec) -> dict[str, Any]:
    """All that the chat shows of a team before anyone has spoken."""
    return {
        "title": team.chat.title or team.label,
        "name": team.label,
        "greeting": fill(team.chat.greeting, team.variables) or for_visitor("Hello! How can we help?"),
        "colour": team.chat.colour,
        "ink": ink_on(team.chat.colour),
        "languages": list(team.languages),
        "uploads": team.chat.uploads,
        "suggestions": list(team.chat.suggestions or _first_questions(team)),
    }


def _first_questions(team: TeamSpec) -> list[str]:
    questions = (_first_question(team, agent) for agent in team.active_agents.values() if not agent.is_desk)
    return list(islice(filter(None, questions), MAX_SUGGESTIONS))


def _first_question(team: TeamSpec, agent: AgentSpec) -> str:
    """With no model, an example may have no answer, and the chat's own button would earn an apology."""
    saved = [] if team.model_of(agent) else [answer.question for answer in agent.answers]
    return next((text for text in saved or agent.examples if not _is_greeting(text)), "")


def _is_greeting(text: str) -> bool:
    talk = small_talk_in(text)
    return talk is not None and talk.intent == "greeting"


def ink_on(colour: str) -> str:
    """Black or white, whichever has more contrast with the colour as WCAG measures it."""
    channels = (value / 255 for value in bytes.fromhex(colour[1:]))
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    return "#000000" if (luminance + 0.05) / 0.05 > 1.05 / (luminance + 0.05) else "#ffffff"


@require_safe
@vary_on_headers("Accept-Language")
def home(request: HttpRequest) -> HttpResponse:
    teams = map(spec_of, live_revisions(list(Team.objects.values_list("pk", flat=True))).values())
    listed = [team for team in teams if team.public and team.entry]
    # Until someone first signs in, the reader is taken to be whoever has just installed it.
    signed_in_before = get_user_model()._default_manager.exclude(last_login=None)
    runs_site = request.user.is_staff or not signed_in_before.exists()
    context = {"runs_site": runs_site, "model_connected": LanguageModel.objects.exists()}
    offered = [language for team in listed for language in team.languages or [get_language() or ""]]
    with override_both_languages(_language_for(request, offered)):
        return render(request, "chat/home.html", {**context, "teams": list(map(_card, listed))})


@require_safe
def chat(request: HttpRequest, slug: str) -> HttpResponse:
    """A private team and an unknown one get the same 404, whose script still follows a resume link."""
    team = _live_team(slug)
    return _chat_page(request, slug, team, status=200 if team and team.public else 404)


@require_safe
@xframe_options_exempt
def frame(request: HttpRequest, slug: str) -> HttpResponseBase:
    """The widget's frame. The site names itself, so that the header need not list the team's other sites."""
    team, origin = _live_team(slug), request.GET.get("origin", "")
    if team and origin in map(origin_of, team.chat.origins):
        response = _chat_page(request, slug, team, origin=origin)
    else:
        # Any site may frame this one: it is empty, and only has the widget say what is wrong.
        response, origin = render(request, "chat/refused.html", status=404), "*"
    # The decorator is applied here because its argument depends on the request.
    return csp_replace({"frame-ancestors": [origin]})(lambda request: response)(request)


@require_safe
@never_cache
def look(request: HttpRequest, slug: str) -> HttpResponse:
    """A team's look, for someone who holds a token for one of its conversations."""
    try:
        conversation = identify(request.headers.get("Authorization", "").removeprefix("Bearer ")).conversation
    except Refusal:
        raise Http404 from None
    if conversation is None or conversation.team.slug != slug:
        raise Http404
    with override_visitor_language(conversation.language):
        return JsonResponse(look_of(current_team(conversation)))


@require_safe
@cache_control(public=True, max_age=300)
def widget(request: HttpRequest) -> HttpResponse:
    script = settings.HANDOFF_ASSETS_DIR / "static/chat/widget.js"
    return HttpResponse(script.read_bytes(), content_type="text/javascript; charset=utf-8")


def _live_team(slug: str) -> TeamSpec | None:
    pk = Team.objects.filter(slug=slug).values_list("pk", flat=True).first()
    return spec_of(live_revision(pk)) if pk else None


def _chat_page(
    request: HttpRequest, slug: str, team: TeamSpec | None, *, status: int = 200, **config: str
) -> HttpResponse:
    if team and team.public:
        language = _language_for(request, team.languages)
    else:  # its languages would give a private team away, so the script asks for its conversation's
        language = language_for(request.GET.get("language", "")) or ""
    with override_both_languages(language):
        context = {"config": {**_config(slug, team), "language": language, **config}}
        response = render(request, "chat/page.html", context, status=status)
    patch_vary_headers(response, ["Accept-Language"])
    return response


def _language_for(request: HttpRequest, offered: Sequence[str]) -> str:
    return choose_language(offered, wanted_languages(request, request.GET.get("language")))


def _config(slug: str, team: TeamSpec | None) -> dict[str, Any]:
    public_look = look_of(team) if team and team.public else None
    return {
        "team": slug,
        "look": public_look,
        "lookUrl": reverse("chat_look", args=[slug]),
        "basePath": reverse("home"),
    }


def _card(team: TeamSpec) -> dict[str, Any]:
    agents = [agent.label for agent in team.active_agents.values()] if team.show_agents else []
    return {"slug": team.slug, "description": team.description, "look": look_of(team), "agents": agents}


urlpatterns = [
    path("", home, name="home"),
    path("chat/<slug:slug>/", chat, name="chat"),
    path("chat/<slug:slug>/frame/", frame, name="chat_frame"),
    path("chat/<slug:slug>/look/", look, name="chat_look"),
    path("widget.js", widget, name="widget"),
    path("metrics", Metrics.as_view(), name="metrics"),
]
