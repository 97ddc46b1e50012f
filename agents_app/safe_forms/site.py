"""The admin site. Every page passes through `admin_view`, and every ModelAdmin through `register`."""

from collections.abc import Callable
from functools import partial, wraps
from secrets import token_urlsafe
from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.template.response import SimpleTemplateResponse
from unfold.sites import UnfoldAdminSite

from agents_app.access.model_admin import TeamLimitedAdmin
from agents_app.access.pages import apply_limits
from agents_app.safe_forms import conflicts, repeats, typed_secrets
from agents_app.safe_forms.model_admin import MergingAdmin, with_mixin
from agents_app.safe_forms.pages import add_hidden_fields, forms_in, is_refusal


class SafeFormsSite(UnfoldAdminSite):
    settings_name = "HANDOFF_ADMIN_THEME"

    def register(self, model_or_iterable: Any, admin_class: Any = None, **options: Any) -> None:
        merging = with_mixin(MergingAdmin, admin_class or admin.ModelAdmin)
        super().register(model_or_iterable, with_mixin(TeamLimitedAdmin, merging), **options)

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        @wraps(view)
        def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
            apply_limits(request)
            respond = partial(_respond, request, partial(view, request, *args, **kwargs))
            return repeats.act_once(request, respond, self)

        return super().admin_view(guarded, cacheable)


def _respond(request: HttpRequest, view: Callable[[], HttpResponse]) -> HttpResponse:
    typed_secrets.fill_in(request)
    response = view()
    forms = forms_in(response)
    hidden = {
        repeats.TICKET: token_urlsafe(),
        conflicts.SEEN: conflicts.digests_of(forms),
        typed_secrets.REFERENCE: typed_secrets.keep(request, forms),
    }
    if not is_refusal(response):
        typed_secrets.forget(request)
    if isinstance(response, SimpleTemplateResponse):
        response.render()
    add_hidden_fields(response, hidden)
    return response


site = SafeFormsSite()  # Handoff's own, since a host project keeps `admin.site`


def get_site() -> SafeFormsSite:
    return site
