"""Writing a test, making one from a conversation, and deleting one."""

import hashlib
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from agents_app.admin.pages import admin_page, mount, render_page
from agents_app.models import Team, TeamTest, Tool
from agents_app.team_tests.rows import CannotSaveTest, delete_test, save_test
from agents_app.teams.revisions import lock_team
from conversations.admin.conversations import conversation_url
from conversations.admin.team_tests.forms import Editor
from conversations.admin.team_tests.running import VIEW, set_tests_trail
from conversations.models import Conversation
from conversations.services.team_tests.from_conversation import make_test


@admin_page(*VIEW, "agents_app.add_teamtest")
def team_test_add(request: HttpRequest, pk: int) -> HttpResponse:
    return _edit(request, get_object_or_404(Team, pk=pk), None)


@admin_page(*VIEW)
def team_test(request: HttpRequest, pk: int, test_id: int) -> HttpResponse:
    if request.method == "POST" and not request.user.has_perm("agents_app.change_teamtest"):
        raise PermissionDenied
    row = get_object_or_404(TeamTest, team=pk, pk=test_id)
    return _edit(request, row.team, row)


@admin_page(*VIEW, "agents_app.delete_teamtest")
def team_test_delete(request: HttpRequest, pk: int, test_id: int) -> HttpResponse:
    row = get_object_or_404(TeamTest, team=pk, pk=test_id)
    if request.method == "POST":
        delete_test(row, request.user)
        messages.success(request, _("“%s” is deleted.") % row)
        return redirect("admin:team_tests", pk)
    set_tests_trail(request, row.team, _("Delete"))
    return render_page(request, "admin/team_tests/delete.html", _("Delete"), {"team": row.team, "test": row})


@admin_page(*VIEW, "agents_app.add_teamtest", "conversations.view_conversation")
@require_POST
def team_test_make(request: HttpRequest, pk: int, id: UUID) -> HttpResponse:
    conversation = get_object_or_404(Conversation, team=pk, pk=id)
    try:
        row = make_test(conversation, request.user)
    except CannotSaveTest as error:
        messages.error(request, str(error))
        if conversation.channel == Conversation.Channel.TEST:
            return redirect("admin:team_try", pk)
        return redirect(conversation_url(conversation))
    text = _(
        "The test is saved, and expects what happened here. Take out anything personal: "
        "its words stay in the team even if the conversation is erased."
    )
    messages.success(request, text)
    return redirect("admin:team_test", pk, row.pk)


def _edit(request: HttpRequest, team: Team, row: TeamTest | None) -> HttpResponse:
    stored = {**row.definition, "name": row.name, "seen": _digest(row)} if row else {}
    editor = Editor(team, stored, request.POST if request.method == "POST" else None)
    if spec := editor.spec():
        try:
            with transaction.atomic():
                lock_team(team.pk)
                _refuse_if_stale(request, editor, row)
                row = save_test(team, spec, request.user, row)
        except CannotSaveTest as error:
            editor.form.add_error(None, str(error))
        else:
            messages.success(request, _("“%s” is saved.") % row)
            return redirect("admin:team_tests", team.pk)
    context = {
        **vars(editor),
        "team": team,
        "test": row,
        "may_save": row is None or request.user.has_perm("agents_app.change_teamtest"),
        "tool_names": Tool.objects.filter(kind="http", agents__team=team).distinct().values_list("slug"),
    }
    title = str(row or _("New test"))
    set_tests_trail(request, team, title)
    return render_page(request, "admin/team_tests/form.html", title, context)


def _refuse_if_stale(request: HttpRequest, editor: Editor, row: TeamTest | None) -> None:
    if row and (now := _digest(get_object_or_404(TeamTest, pk=row.pk))) != request.POST.get("seen"):
        editor.form.data = request.POST.dict() | {"seen": now}
        raise CannotSaveTest(
            _("Not saved yet: someone changed this test while you were editing. Save again to replace it.")
        )


def _digest(row: TeamTest) -> str:
    return hashlib.sha256(row.spec.model_dump_json().encode()).hexdigest()


mount(
    [
        path("teams/<int:pk>/tests/add/", team_test_add, name="team_test_add"),
        path("teams/<int:pk>/tests/from/<uuid:id>/", team_test_make, name="team_test_make"),
        path("teams/<int:pk>/tests/<int:test_id>/", team_test, name="team_test"),
        path("teams/<int:pk>/tests/<int:test_id>/delete/", team_test_delete, name="team_test_delete"),
    ]
)
