"""What the pages of a library share."""

from typing import Any

from django.db.models import Count, Q, QuerySet, Value
from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from agents_app.access.roles import teams_for
from agents_app.admin.pages import Crumb, admin_page, render_page, set_breadcrumbs
from agents_app.knowledge.syncing import MAX_SKIPS_KEPT
from agents_app.models import Document, Library, Source
from conversations.services.knowledge.unanswered import questions_of

SEE = "agents_app.view_library"
CHANGE = "agents_app.change_library"
SEE_QUESTIONS = "conversations.view_conversation"  # they are visitors' own words

for_readers = admin_page(SEE)
for_editors = admin_page(SEE, CHANGE)


def library_url(library: Library) -> str:
    return reverse("admin:library_overview", args=[library.pk])


def set_library_trail(request: HttpRequest, library: Library, title: str = "") -> None:
    set_breadcrumbs(
        request,
        Crumb(_("Libraries"), reverse("admin:agents_app_library_changelist")),
        Crumb(str(library), library_url(library)),
        *([Crumb(title)] if title else []),
    )


def render_library_page(
    request: HttpRequest, library: Library, template: str, title: str, context: dict[str, Any]
) -> TemplateResponse:
    """With no title, it is the library's own page."""
    set_library_trail(request, library, title)
    context = {
        "library": library,
        "page_count": Document.objects.live_in(library).count(),
        "unanswered": questions_of(library, teams_for(request.user, SEE_QUESTIONS)),
        **context,
    }
    return render_page(request, f"admin/libraries/{template}.html", title or str(library), context)


def sources_of(library: Library) -> QuerySet[Source]:
    live = Count("documents", filter=Q(documents__state=Document.State.LIVE))
    return library.sources.annotate(page_count=live, skips_kept=Value(MAX_SKIPS_KEPT)).order_by("pk")


def page_counts_by_section(library: Library) -> dict[str, int]:
    return dict(Document.objects.live_in(library).values_list("section").annotate(Count("pk")))
