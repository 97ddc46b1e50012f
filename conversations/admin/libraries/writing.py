"""Writing a page by hand: a new one, an edit of one, or the answer to an unanswered question."""

import re
from typing import Any
from uuid import uuid4

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import path
from django.utils.text import normalize_newlines
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from agents_app.access.roles import teams_for
from agents_app.knowledge.documents import MAX_KEY_LENGTH
from agents_app.knowledge.pages import Unreadable
from agents_app.knowledge.readers.formats import MAX_TITLE_LENGTH
from agents_app.knowledge.written import MAX_CHARACTERS, write_document
from agents_app.models import Document, Library
from agents_app.text import storable
from conversations.admin.libraries.fields import AddressField
from conversations.admin.libraries.pages import SEE_QUESTIONS, for_editors, render_library_page
from conversations.admin.libraries.questions import question_ids
from conversations.services.knowledge.unanswered import dismiss_questions, questions_of

ANCHOR = re.compile(r"^(#{1,6} .*) \{#[^\s{}]+\}$", re.M)


class PageForm(forms.Form):
    key = forms.CharField(max_length=MAX_KEY_LENGTH, strip=False, widget=forms.HiddenInput)
    digest = forms.CharField(required=False, widget=forms.HiddenInput)  # of the version that was opened
    title = forms.CharField(
        label=gettext_lazy("Title"),
        help_text=gettext_lazy("Visitors see it. A question makes a good title."),
        max_length=MAX_TITLE_LENGTH,
        widget=forms.TextInput({"dir": "auto"}),
    )
    text = forms.CharField(
        label=gettext_lazy("Text"),
        help_text=gettext_lazy(
            "Plain words will do, up to {:,} characters. Start a line with ## for a heading, or - for a list."
        ).format(MAX_CHARACTERS),
        widget=forms.Textarea({"rows": 14, "dir": "auto"}),
    )
    url = AddressField(
        label=gettext_lazy("Link for visitors (optional)"),
        help_text=gettext_lazy("Replies that use this page link there."),
        required=False,
    )


@for_editors
def library_write(request: HttpRequest, pk: int) -> HttpResponse:
    library = get_object_or_404(Library, pk=pk)
    ids = question_ids(request.GET) if request.user.has_perm(SEE_QUESTIONS) else []
    teams = teams_for(request.user, SEE_QUESTIONS)
    questions = questions_of(library, teams).filter(pk__in=ids).order_by("-id")
    wordings = list(dict.fromkeys(questions.values_list("text", flat=True)))
    stored = _written(library, request.POST.get("key") or request.GET.get("key", ""))
    form = PageForm(request.POST or None, initial=_initial(stored, wordings))
    theirs = None
    if form.is_valid() and stored and stored.digest != form.cleaned_data["digest"]:
        theirs, form = stored, PageForm(request.POST.dict() | {"digest": stored.digest})
        form.add_error(None, _("Not saved yet: someone changed this page while you were editing."))
    elif form.is_valid() and (document := _save(library, form, stored.section if stored else "")):
        dismiss_questions(library, ids, teams)
        messages.success(request, _("“%s” is saved, and can be found at once.") % document)
        if ids:
            return redirect("admin:library_questions", pk)
        return redirect("admin:library_document", pk, document.pk)
    title = _("Edit a page") if stored else _("Write the answer") if wordings else _("Write a page")
    context = {"form": form, "wordings": wordings, "stored": stored, "theirs": theirs}
    return render_library_page(request, library, "write", title, context)


def _written(library: Library, key: str) -> Document | None:
    return Document.objects.written_in(library).filter(key=storable(key)).first()


def _initial(stored: Document | None, wordings: list[str]) -> dict[str, Any]:
    if stored:
        text = stored.text if stored.url else ANCHOR.sub(r"\1", stored.text)  # they only serve links
        return {name: getattr(stored, name) for name in PageForm.base_fields} | {"text": text}
    return {"key": uuid4().hex, "title": " ".join(wordings[0].split())[:MAX_TITLE_LENGTH] if wordings else ""}


def _save(library: Library, form: PageForm, section: str) -> Document | None:
    """The form has no section, so an edited page keeps its own."""
    key, title, text, url = (form.cleaned_data[name] for name in ("key", "title", "text", "url"))
    try:
        return write_document(library, key, title, normalize_newlines(text), url, section)[0]
    except Unreadable as error:
        form.add_error("text", str(error))
        return None


urlpatterns = [path("libraries/<int:pk>/write/", library_write, name="library_write")]
