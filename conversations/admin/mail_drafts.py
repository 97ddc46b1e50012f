"""The page on which staff edit an agent's draft before it is mailed."""

from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import path, reverse
from django.utils.text import normalize_newlines
from django.utils.translation import gettext_lazy as _

from agents_app.admin.pages import Crumb, mount, render_page, set_breadcrumbs
from conversations.admin.inbox import operator, operators_only
from conversations.models import Conversation
from conversations.services.errors import Refusal
from conversations.services.mailboxes.drafts import send_draft
from conversations.services.people import inbox


class DraftForm(forms.Form):
    draft = forms.IntegerField(widget=forms.HiddenInput, min_value=1, max_value=2**63 - 1)
    text = forms.CharField(
        label=_("Reply"),
        widget=forms.Textarea({"rows": 14, "dir": "auto"}),
        help_text=_("In Markdown. It is sent under your name, and the conversation stays where it is."),
    )


@operators_only
def edit_draft(request: HttpRequest, id: UUID) -> HttpResponse:
    conversation, user = get_object_or_404(Conversation, pk=id), operator(request)
    back = reverse("admin:inbox_conversation", args=[id])
    draft = inbox.mail_drafts().filter(conversation=conversation).first()
    form = DraftForm(request.POST or None, initial={"draft": draft.pk, "text": draft.text} if draft else {})
    if form.is_valid():
        try:
            text = normalize_newlines(form.cleaned_data["text"])
            send_draft(conversation, form.cleaned_data["draft"], user, text)
        except Refusal as refusal:
            form.add_error("text", refusal.detail)
        else:
            return redirect(back)
    elif not form.is_bound and draft is None:
        return redirect(back)
    title = _("Edit the draft")
    visitor = Crumb(conversation.visitor_email, back)
    set_breadcrumbs(request, Crumb(_("Inbox"), reverse("admin:inbox")), visitor, Crumb(title))
    turn = conversation.turns.order_by("number").last()
    context = {"form": form, "conversation": conversation, "asked": turn and turn.message, "back": back}
    return render_page(request, "admin/inbox/edit_draft.html", title, context)


mount([path("inbox/<uuid:id>/edit-draft/", edit_draft, name="inbox_edit_draft")])
