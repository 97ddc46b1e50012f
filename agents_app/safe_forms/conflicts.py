"""A form that was opened before someone else's edit does not erase it.

The page carries a digest of each value that it showed. A field that only the other person changed takes their
value. One that both changed is shown as a conflict, on a page with new digests, so saving again decides it.
"""

import json
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from django import forms
from django.db.models import Model
from django.utils.choices import flatten_choices
from django.utils.crypto import salted_hmac
from django.utils.text import Truncator, normalize_newlines
from django.utils.translation import gettext as _

from agents_app.safe_forms.typed_secrets import is_secret, typed_secrets

SEEN = "_seen"
QUOTED_CHARACTERS = 600


class OtherEdits(NamedTuple):
    merged: list[forms.BoundField]
    conflicting: list[forms.BoundField]


class MergingForm(forms.ModelForm):
    @cached_property
    def other_edits(self) -> OtherEdits:
        """Reading this puts the merged values among the form's data, so it comes before any cleaning."""
        edits = OtherEdits([], [])
        seen = seen_of(self.data, type(self.instance), self.instance.pk)
        for field in _compared(self) if seen else []:
            stored = _digest(_stored(field))
            if seen.get(field.name, stored) == stored or _digest(field.data) == stored:
                continue
            if _digest(field.data) == seen[field.name]:
                self._put(field, _stored(field))
            (edits.merged if _digest(field.data) == stored else edits.conflicting).append(field)
        return edits

    def has_changed(self) -> bool:
        return bool(self.other_edits.conflicting) or super().has_changed()

    def full_clean(self) -> None:
        merged, conflicting = self.other_edits
        super().full_clean()
        for field in conflicting:
            self.add_error(field.name, _("Someone else changed this too. %s") % self._way_out(field))
        # A secret goes only to an address that whoever typed it has seen.
        if unseen := conflicting + (merged if typed_secrets(self) else []):
            text = _("Not saved yet: someone changed %s while you were editing. Check, then save again.")
            self.add_error(None, text % labels_of(unseen))

    def _way_out(self, field: forms.BoundField) -> str:
        theirs, mine = (in_words(field, value).splitlines() for value in (_stored(field), field.data))
        is_list_of_lines = isinstance(field.initial, list) and isinstance(field.field.widget, forms.Textarea)
        if is_list_of_lines and (lacking := _lacking(theirs, mine)):
            self._put(field, "\n".join(mine + lacking))
            return _("Their lines are now below yours: %s. Save again to keep both.") % _quoted(lacking)
        return _("%s Save again to replace theirs with yours.") % _difference(theirs, mine)

    def _put(self, field: forms.BoundField, value: Any) -> None:
        data: Any = self.data.copy()  # type: ignore[attr-defined]
        data.setlist(field.html_name, list(map(_text, value if isinstance(value, list | tuple) else [value])))
        self.data = data


def digests_of(page_forms: Iterable[forms.BaseForm]) -> str:
    """The hidden field's value, for a page that draws these forms."""
    rows = {
        _key(type(form.instance), form.instance.pk): {f.name: _digest(_stored(f)) for f in _compared(form)}
        for form in page_forms
        if isinstance(form, MergingForm) and not form.instance._state.adding
    }
    return json.dumps(rows, separators=(",", ":")) if rows else ""


def seen_of(data: Mapping[str, Any], model: type[Model], pk: Any) -> dict[str, str]:
    try:
        return dict(json.loads(data[SEEN])[_key(model, pk)])
    except (LookupError, TypeError, ValueError):
        return {}


def edited_fields(form: forms.BaseForm, seen: dict[str, str]) -> list[forms.BoundField]:
    """Those that were changed in the page."""
    return [f for f in _compared(form) if f.name in seen and _digest(f.data) != seen[f.name]]


def labels_of(fields: Iterable[forms.BoundField]) -> str:
    return ", ".join(dict.fromkeys(f"“{field.label}”" for field in fields))


def in_words(field: forms.BoundField, value: Any) -> str:
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    choices: list[tuple[Any, Any]] = list(flatten_choices(getattr(field.field, "choices", [])))
    labels = {str(key): str(label) for key, label in choices}
    values = map(_text, value if isinstance(value, list | tuple) else [value])
    return "\n".join(labels.get(each, each) for each in values)


def _difference(theirs: list[str], mine: list[str]) -> str:
    if not theirs:
        return _("They left it empty.")
    if len(theirs) == 1:
        return _("They made it %s.") % _quoted(theirs)
    if lacking := _lacking(theirs, mine):
        return _("Theirs has %s, which yours lacks.") % _quoted(lacking)
    if extra := _lacking(mine, theirs):
        return _("Yours has %s, which theirs lacks.") % _quoted(extra)
    return _("Theirs has the lines in another order.")


def _lacking(lines: list[str], others: list[str]) -> list[str]:
    present = {"", *map(str.strip, others)}
    return [line for line in lines if line.strip() not in present]


def _quoted(lines: list[str]) -> str:
    return Truncator(", ".join(f"“{line}”" for line in lines)).chars(QUOTED_CHARACTERS)


def _compared(form: forms.BaseForm) -> list[forms.BoundField]:
    return [
        field
        for field in form
        if not (field.field.disabled or field.is_hidden or is_secret(field))
        and not isinstance(field.field, forms.FileField)
        and field.name != forms.formsets.DELETION_FIELD_NAME
    ]


def _stored(field: forms.BoundField) -> Any:
    return field.field.prepare_value(field.initial)


def _key(model: type[Model], pk: Any) -> str:
    return f"{model._meta.model_name}:{pk}"


def _digest(value: Any) -> str:
    """The same for a stored value and for what a browser sends when its field is left alone."""
    text = "\n".join(sorted(map(_text, value))) if isinstance(value, list | tuple) else _text(value)
    return salted_hmac("handoff.forms.seen", text, algorithm="sha256").hexdigest()[:12]


def _text(value: Any) -> str:
    return "" if value is None or value is False else normalize_newlines(str(value)).strip()
