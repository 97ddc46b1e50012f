"""Conflicts among a form's inline rows: one that someone else deleted, or changed before you deleted it."""

from typing import Any, cast

from django.core.exceptions import ValidationError
from django.db.models import Model
from django.forms import BaseInlineFormSet
from django.forms.formsets import DELETION_FIELD_NAME, INITIAL_FORM_COUNT, TOTAL_FORM_COUNT
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from agents_app.safe_forms.conflicts import SEEN, MergingForm, edited_fields, seen_of


class MergingFormSet(BaseInlineFormSet):
    model: type[Model]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.revived = range(0)
        if self.is_bound and SEEN in self.data:
            self._set_aside_deleted_rows()

    def clean(self) -> None:
        super().clean()
        for index in self.revived:
            text = _("Someone deleted this while you were editing it. Save again to add it back.")
            form = self.forms[index]
            form.add_error(form.visible_fields()[0].name, text)
        for form in cast(list[MergingForm], self.initial_forms):
            if form.data.get(form.add_prefix(DELETION_FIELD_NAME)) and any(form.other_edits):
                text = _("Someone changed “%s” while you were editing. Save again to delete it anyway.")
                raise ValidationError(text % Truncator(form.instance).chars(100))

    def _set_aside_deleted_rows(self) -> None:
        """Those left alone are dropped from the data, and those that were edited become new rows."""
        stored = set(map(str, self.queryset.values_list("pk", flat=True)))  # type: ignore[union-attr]
        shown = range(self.initial_form_count())
        kept = [index for index in shown if self._pk_at(index) in stored]
        if len(kept) == len(shown):
            return
        revived = [index for index in shown if index not in kept and self._was_edited(index)]
        order = [*kept, *revived, *range(len(shown), self.total_form_count())]
        self.revived = range(len(kept), len(kept) + len(revived))
        self._renumber(order, len(kept))

    def _renumber(self, order: list[int], stored_count: int) -> None:
        posted: Any = self.data
        data, places = posted.copy(), {str(old): new for new, old in enumerate(order)}
        moved = {}
        for key, values in posted.lists():
            index, _dash, name = key.removeprefix(f"{self.prefix}-").partition("-")
            if key.startswith(f"{self.prefix}-") and index.isdecimal():
                del data[key]
                is_old_id = name == self.model._meta.pk.name and places.get(index, -1) in self.revived
                if index in places and not is_old_id:
                    moved[f"{self.add_prefix(places[index])}-{name}"] = values
        for key, values in moved.items():
            data.setlist(key, values)
        data[f"{self.prefix}-{INITIAL_FORM_COUNT}"] = str(stored_count)
        data[f"{self.prefix}-{TOTAL_FORM_COUNT}"] = str(len(order))
        self.data = data
        del self.management_form  # cached, with the old counts

    def _pk_at(self, index: int) -> Any:
        return self.data.get(f"{self.add_prefix(index)}-{self.model._meta.pk.name}")

    def _was_edited(self, index: int) -> bool:
        prefix = self.add_prefix(index)
        if self.data.get(f"{prefix}-{DELETION_FIELD_NAME}"):
            return False
        form = self.form(self.data, prefix=prefix, **self.get_form_kwargs(index))
        return bool(edited_fields(form, seen_of(self.data, self.model, self._pk_at(index))))
