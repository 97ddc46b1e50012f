import json
from collections import Counter
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import path
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST
from unfold.admin import ModelAdmin
from unfold.decorators import display
from unfold.widgets import UnfoldAdminCheckboxSelectMultipleWidget

from agents_app.addresses import holds_login
from agents_app.admin.base import PlainAdmin, PlainForm
from agents_app.admin.fields import checked_address
from agents_app.admin.pages import admin_page, mount, render_page
from agents_app.network import private_address_warning
from agents_app.safe_forms.site import site
from conversations.models import Delivery, Job, Webhook
from conversations.models.webhooks import Topic
from conversations.services.notifications.webhooks import issue_secret, resend


class WebhookForm(PlainForm):
    events = forms.MultipleChoiceField(
        label=_("Send when"),
        choices=[
            (topic.value, _("{label} ({name})").format(label=topic.label, name=topic)) for topic in Topic
        ],
        widget=UnfoldAdminCheckboxSelectMultipleWidget,
    )

    empty_labels = {"team": _("Every team")}

    class Meta:
        help_texts = {
            "url": _("Each event is posted here as signed JSON, such as to https://shop.example.com/hooks."),
            "enabled": _("It switches itself off if the address answers 410 Gone."),
        }

    def clean_url(self) -> str:
        url = checked_address(self.cleaned_data["url"])
        if holds_login(url):
            raise ValidationError(
                _("Leave out the user name and password. The signature proves who is calling.")
            )
        return url


@admin.register(Webhook, site=site)
class WebhookAdmin(PlainAdmin):
    form = WebhookForm
    fixed_once_saved = []
    fields = ["url", "events", "team", "enabled"]
    list_display = ["address", "sends", "for_team", "enabled"]
    list_select_related = ["team"]
    list_before_template = "admin/integrations/webhook_list_intro.html"
    change_form_outer_before_template = "admin/integrations/webhook_links.html"

    @admin.display(description=_("Address"), ordering="url")
    def address(self, webhook: Webhook) -> str:
        return Truncator(str(webhook)).chars(70)

    @admin.display(description=_("Events"))
    def sends(self, webhook: Webhook) -> str:
        return ", ".join(webhook.events)

    @admin.display(description=_("Team"), ordering="team")
    def for_team(self, webhook: Webhook) -> Any:
        return webhook.team or _("Every team")

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if warning := private_address_warning(obj.url):
            messages.warning(request, _("Nothing will be delivered yet. %s") % warning)

    def response_add(self, request: HttpRequest, obj: Webhook, post_url_continue: Any = None) -> HttpResponse:
        return _show_new_secret(request, obj)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> tuple[Any, ...]:
        return [], {}, set(), []  # the log may be long, and needs no permission of its own

    def consequences_of_deleting(self, obj: Webhook) -> list[Any]:
        return [_("Its delivery log goes with it, and what is still pending is not sent.")]


@admin.register(Delivery, site=site)
class DeliveryAdmin(ModelAdmin):
    list_display = ["created_at", "event", "to", "state", "attempts", "result"]
    list_filter = ["status", "webhook"]
    list_select_related = ["webhook"]
    list_before_template = "admin/integrations/delivery_list_intro.html"
    ordering = ["-created_at"]
    actions = ["send_again"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    @admin.display(description=_("To"))
    def to(self, delivery: Delivery) -> str:
        return Truncator(str(delivery.webhook)).chars(50)

    @display(
        description=_("Status"), label={"delivered": "success", "pending": "warning", "failed": "danger"}
    )
    def state(self, delivery: Delivery) -> tuple[str, str]:
        return delivery.status, delivery.get_status_display()

    @admin.display(description=_("Last result"))
    def result(self, delivery: Delivery) -> str:
        return Truncator(delivery.last_result).chars(50)

    @admin.action(description=_("Send the selected deliveries again"), permissions=["change"])
    def send_again(self, request: HttpRequest, deliveries: QuerySet[Delivery]) -> None:
        for obstacle, count in Counter(map(resend, deliveries)).items():
            share = _("%(count)d of %(all)d:") % {"count": count, "all": len(deliveries)}
            if obstacle:
                messages.error(request, f"{share} {obstacle}")
            else:
                messages.success(request, f"{share} {_('Being sent again.')}")

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if (delivery := self.get_object(request, object_id)) is None:
            return super().change_view(request, object_id)  # which says that it is gone
        context = {
            "delivery": delivery,
            "body": json.dumps(json.loads(delivery.body), indent=2, ensure_ascii=False),
            "job": Job.objects.filter(kind="webhook", key=str(delivery.pk), lease=None).first(),
        }
        return render_page(request, "admin/integrations/delivery.html", _("Webhook delivery"), context)


@admin_page("conversations.change_webhook")
@require_POST
def replace_secret(request: HttpRequest, pk: int) -> HttpResponse:
    return _show_new_secret(request, get_object_or_404(Webhook, pk=pk))


@admin_page("conversations.change_delivery")
@require_POST
def resend_delivery(request: HttpRequest, pk: UUID) -> HttpResponse:
    if obstacle := resend(get_object_or_404(Delivery, pk=pk)):
        messages.error(request, obstacle)
    else:
        messages.success(request, _("It is being sent again."))
    return redirect("admin:conversations_delivery_change", pk)


def _show_new_secret(request: HttpRequest, webhook: Webhook) -> HttpResponse:
    context = {"webhook": webhook, "secret": issue_secret(webhook)}
    return render_page(request, "admin/integrations/new_secret.html", _("The webhook's secret"), context)


mount(
    [
        path("webhooks/<int:pk>/secret/", replace_secret, name="webhook_secret"),
        path("deliveries/<uuid:pk>/resend/", resend_delivery, name="delivery_resend"),
    ]
)
