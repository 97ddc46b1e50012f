"""Finding the forms of a page, and adding hidden fields to them, with no help from its view or template."""

import re
from typing import Any

from django.forms import BaseForm, BaseFormSet
from django.http import HttpResponse
from django.utils.html import format_html_join

CSRF_INPUT = re.compile(rb'<input type="hidden" name="csrfmiddlewaretoken" value="\w+">')


def forms_in(response: HttpResponse) -> list[BaseForm]:
    return [
        form for found in _drawn(response) for form in (found if isinstance(found, BaseFormSet) else [found])
    ]


def is_refusal(response: HttpResponse) -> bool:
    return response.status_code >= 400 or any(
        each.is_bound and not each.is_valid() for each in _drawn(response)
    )


def add_hidden_fields(response: HttpResponse, fields: dict[str, str]) -> None:
    """To every form that is posted, since each of those has a CSRF token."""
    if response.streaming or not response.get("Content-Type", "").startswith("text/html"):
        return
    html = '<input type="hidden" name="{}" value="{}" autocomplete="off">'
    inputs = format_html_join("", html, [field for field in fields.items() if field[1]]).encode()
    response.content = CSRF_INPUT.sub(lambda token: token[0] + inputs, response.content)


def _drawn(response: HttpResponse) -> list[Any]:
    context = getattr(response, "context_data", None) or {}
    found = [
        *context.values(),
        getattr(context.get("adminform"), "form", None),
        *(inline.formset for inline in context.get("inline_admin_formsets", [])),
    ]
    return [each for each in found if isinstance(each, BaseForm | BaseFormSet)]
