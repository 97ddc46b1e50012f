"""Setting up a team's mailbox, and seeing whether it works."""

import re
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect
from django.urls import path
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST
from unfold.decorators import display
from unfold.widgets import UnfoldAdminPasswordWidget

from agents_app.addresses import is_plain_email
from agents_app.admin.base import COLLAPSED, PlainAdmin, PlainForm
from agents_app.admin.fields import SecretField
from agents_app.admin.pages import admin_page, mount
from agents_app.safe_forms.site import site
from conversations.models import Mailbox, SeenMail
from conversations.services.mailboxes.polling import start_reading
from conversations.services.mailboxes.servers import why_unsafe
from conversations.services.mailboxes.status import is_overdue, try_servers, update_status

HOST = re.compile(r"[\w-]{1,63}(?:\.[\w-]{1,63})*\.?|[\da-f]*:[\da-f]*:[\da-f:.]*")
SERVERS = ("imap", "smtp")
PARTS = ("host", "port", "security")


class MailboxForm(PlainForm):
    new_password = SecretField(
        label=_("Password"),
        widget=UnfoldAdminPasswordWidget({"autocomplete": "new-password"}),
        help_text=_(
            "Stored encrypted and never shown again. Gmail, iCloud and Fastmail need an app password."
        ),
    )
    new_smtp_password = SecretField(
        label=_("Password for sending"),
        widget=UnfoldAdminPasswordWidget({"autocomplete": "new-password"}),
        help_text=_("Goes with the user name for sending."),
    )

    empty_labels = {"team": _("Choose a team")}

    class Meta:
        help_texts = {
            "address": _("Mail that arrives here from now on is answered. Older mail is left alone."),
            "enabled": _(
                "While it is off, nothing is read or sent. Mail that arrives meanwhile is read later."
            ),
            "username": _("Leave empty if it is the address."),
            "imap_host": _("Such as imap.gmail.com."),
            "smtp_host": _("Such as smtp.gmail.com."),
            "smtp_username": _("Only if sending has a login of its own."),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in ("password", "smtp_password"):
            if getattr(self.instance, name):
                self.fields[f"new_{name}"].widget.attrs["placeholder"] = _("Saved. Leave empty to keep it.")

    def clean_address(self) -> str:
        if not is_plain_email(address := self.cleaned_data["address"].lower()):
            raise ValidationError(_("That is not an e-mail address, such as name@example.com."))
        return address

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        for server in SERVERS:
            self._check_server(*(f"{server}_{part}" for part in PARTS))
        if data.get("new_smtp_password") and not data.get("smtp_username"):
            self.add_error("smtp_username", _("Enter the user name that goes with the password for sending."))
        self._require("password", "imap", *([] if data.get("smtp_username") else ["smtp"]))
        if data.get("smtp_username"):
            self._require("smtp_password", "smtp")
        else:
            self.instance.smtp_password = ""
        return data

    def _check_server(self, host: str, port: str, security: str) -> None:
        data = self.cleaned_data
        if not {host, port, security} <= data.keys():
            return
        if not HOST.fullmatch(data[host]):
            self.add_error(host, _("Enter only the server's name, such as mail.example.com."))
        elif not 0 < data[port] < 65536:
            self.add_error(port, _("A port is a number from 1 to 65535."))
        elif obstacle := why_unsafe(data[host], data[port], data[security]):
            self.add_error(security, obstacle)

    def _require(self, secret: str, *servers: str) -> None:
        """Or anyone who may edit a mailbox could have its password sent to a server of their own."""
        field, stored = f"new_{secret}", self.instance
        places = [f"{server}_{part}" for server in servers for part in ("host", "port")]
        has_moved = any(self.cleaned_data.get(name) != getattr(stored, name) for name in places)
        newly_used_to_send = secret == "password" and "smtp" in servers and stored.smtp_username
        if typed := self.cleaned_data.get(field):
            setattr(stored, secret, typed)
        elif not getattr(stored, secret):
            self.add_error(field, _("Enter the password."))
        elif has_moved or newly_used_to_send:
            self.add_error(field, _("It would go to another server than before, so enter it again."))


@admin.register(Mailbox, site=site)
class MailboxAdmin(PlainAdmin):
    form = MailboxForm
    fixed_once_saved = []
    fieldsets = [
        (None, {"fields": ["team", "address", "new_password", "replies", "enabled"]}),
        (_("Reading"), {"fields": [("imap_host", "imap_port", "imap_security")]}),
        (_("Sending"), {"fields": [("smtp_host", "smtp_port", "smtp_security")]}),
        (
            _("Advanced"),
            {"classes": COLLAPSED, "fields": ["username", "folder", "smtp_username", "new_smtp_password"]},
        ),
    ]
    list_display = ["address", "team", "replies", "state"]
    list_filter = ["team"]
    list_before_template = "admin/mailboxes/list_intro.html"
    change_form_outer_before_template = "admin/mailboxes/status.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Mailbox]:
        return super().get_queryset(request).select_related("team", "status")

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        """A team's page leads here, or to the list of its own mailboxes."""
        shown = QueryDict(request.GET.get("_changelist_filters", ""))
        return {"team": request.GET.get("team") or shown.get("team__id__exact")}

    @display(description=_("Status"), label={"good": "success", "warn": "warning", "bad": "danger"})
    def state(self, mailbox: Mailbox) -> tuple[str, Any]:
        status = mailbox.status
        if not mailbox.enabled:
            return "info", _("Switched off")
        if status.read_fault or status.send_fault:
            return "bad", _("Cannot read") if status.read_fault else _("Cannot send")
        if status.read_at is None or is_overdue(status):
            return "warn", _("Not read lately") if status.read_at else _("Not read yet")
        return "good", _("Working") if status.sent_at else _("Reading; sending not tried")

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], **kwargs: Any
    ) -> HttpResponse:
        if not kwargs["add"]:
            stored = self.get_queryset(request).get(pk=kwargs["obj"].pk)  # without a refused form's values
            counts = stored.seen_mail.values_list("outcome").annotate(mails=Count("pk")).order_by("-mails")
            seen = [(SeenMail.Outcome(outcome).label, count) for outcome, count in counts]
            context |= {"mailbox": stored, "state": self.state(stored), "seen": seen}
        return super().render_change_form(request, context, **kwargs)

    def save_model(self, request: HttpRequest, obj: Mailbox, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        start_reading(obj)
        if obj.enabled and set(form.changed_data) - {"team", "replies"}:
            update_status(obj, read_fault="", send_fault="", sent_at=None)  # those were of other settings
            transaction.on_commit(lambda: _test(request, obj))  # so that it holds no lock meanwhile

    def response_post_save_add(self, request: HttpRequest, obj: Mailbox) -> HttpResponse:
        return redirect("admin:conversations_mailbox_change", obj.pk)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> tuple[Any, ...]:
        return [], {}, set(), []  # its records need no permission of their own

    def consequences_of_deleting(self, obj: Mailbox) -> list[Any]:
        return [
            _("Its passwords are deleted, and its mail stays on the mail server."),
            _("Its conversations stay, but cannot be answered unless the team has another mailbox."),
        ]


@admin_page("conversations.change_mailbox")
@require_POST
def test_mailbox(request: HttpRequest, pk: int) -> HttpResponse:
    mailbox = get_object_or_404(Mailbox, pk=pk)
    _test(request, mailbox)
    start_reading(mailbox)
    return redirect("admin:conversations_mailbox_change", pk)


def _test(request: HttpRequest, mailbox: Mailbox) -> None:
    read_fault, send_fault = try_servers(mailbox)
    if read_fault:
        messages.error(request, _("Mail cannot be read. %s") % read_fault)
    if send_fault:
        messages.error(request, _("Mail cannot be sent. %s") % send_fault)
    if not (read_fault or send_fault):
        messages.success(request, _("Both servers accepted the login. No mail was sent."))


mount([path("mailboxes/<int:pk>/test/", test_mailbox, name="mailbox_test")])
