"""A secret outlasts a mistake in another field. It waits on the server, and the page has only a reference."""

from collections.abc import Iterable
from secrets import token_urlsafe

from django.forms import BaseForm, BoundField, PasswordInput
from django.http import HttpRequest
from django.utils.translation import gettext as _

from agents_app.safe_forms.records import Record

REFERENCE = "_secrets"


def is_secret(field: BoundField) -> bool:
    return isinstance(field.field.widget, PasswordInput) or getattr(field.field, "write_only", False)


def typed_secrets(form: BaseForm) -> list[BoundField]:
    return [field for field in form if is_secret(field) and field.data] if form.is_bound else []


def keep(request: HttpRequest, forms: Iterable[BaseForm]) -> str:
    """The reference, if there is anything to keep. If one secret is refused, all are asked for again."""
    typed = [field for form in forms for field in typed_secrets(form)]
    if not typed or any(field.errors for field in typed):
        return ""
    reference = token_urlsafe()
    record = _record(request, reference)
    record.create()
    record.write({field.html_name: field.data for field in typed})
    for field in typed:
        field.field.required = False
        field.field.widget.attrs["placeholder"] = _("What you typed is kept. Leave empty to use it.")
    return reference


def fill_in(request: HttpRequest) -> None:
    if reference := request.POST.get(REFERENCE):
        posted = request.POST.copy()
        for name, secret in (_record(request, reference).read() or {}).items():
            posted[name] = posted.get(name) or secret
        request.POST = posted  # type: ignore[assignment]


def forget(request: HttpRequest) -> None:
    if reference := request.POST.get(REFERENCE):
        _record(request, reference).rows.delete()


def _record(request: HttpRequest, reference: str) -> Record:
    return Record(request.user.pk, request.path, reference)
