"""The questions that a library had no answer to."""

import re
from collections.abc import Mapping

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from agents_app.access.roles import teams_for
from agents_app.admin.pages import admin_page
from agents_app.models import Library
from conversations.admin.libraries.pages import CHANGE, SEE, SEE_QUESTIONS, render_library_page
from conversations.admin.spreadsheets import EXPORT, Column, Sheet, moment, spreadsheet
from conversations.services.knowledge.unanswered import (
    NEWEST,
    dismiss_questions,
    questions_of,
    unanswered_groups,
)

GROUPS_PER_PAGE = 25


def question_ids(parameters: Mapping[str, object]) -> list[int]:
    """A group is named by the questions that it showed, so one asked since then is not lost with it."""
    numbers = re.findall("[0-9]{1,18}", str(parameters.get("questions", "")))
    return [int(digits) for digits in numbers[:NEWEST]]


@admin_page(SEE, SEE_QUESTIONS)
def library_questions(request: HttpRequest, pk: int) -> HttpResponse:
    library, teams = get_object_or_404(Library, pk=pk), teams_for(request.user, SEE_QUESTIONS)
    groups = [
        (group, "-".join(str(q.pk) for q in group.questions)) for group in unanswered_groups(library, teams)
    ]
    context = {
        "page": Paginator(groups, GROUPS_PER_PAGE).get_page(request.GET.get("page")),
        "only_newest": NEWEST if questions_of(library, teams).count() > NEWEST else None,
    }
    return render_library_page(request, library, "questions", _("Unanswered questions"), context)


@admin_page(SEE, SEE_QUESTIONS, EXPORT)
def questions_sheet(request: HttpRequest, pk: int) -> HttpResponse:
    columns = [Column(_("Question"), 60), Column(_("Conversations")), moment(_("Latest"))]
    teams = teams_for(request.user, SEE_QUESTIONS, EXPORT)
    rows = (
        [group.wordings[0], group.times_asked, group.questions[0].created_at]
        for group in unanswered_groups(get_object_or_404(Library, pk=pk), teams)
    )
    return spreadsheet("unanswered-questions", Sheet(_("Questions"), columns, rows))


@admin_page(SEE, CHANGE, SEE_QUESTIONS)
@require_POST
def questions_dismiss(request: HttpRequest, pk: int) -> HttpResponse:
    library = get_object_or_404(Library, pk=pk)
    dismiss_questions(library, question_ids(request.POST), teams_for(request.user, SEE_QUESTIONS))
    messages.success(request, _("The question is dismissed. It comes back if it is asked again."))
    return redirect("admin:library_questions", pk)


urlpatterns = [
    path("libraries/<int:pk>/questions/", library_questions, name="library_questions"),
    path("libraries/<int:pk>/questions/spreadsheet/", questions_sheet, name="questions_sheet"),
    path("libraries/<int:pk>/questions/dismiss/", questions_dismiss, name="questions_dismiss"),
]
