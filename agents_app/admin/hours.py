"""A desk's office hours on its form: a box for each day, in place of the one column that stores them."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.dates import WEEKDAYS
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminTextInputWidget

from agents_app.admin.base import COLLAPSED, PlainForm
from agents_app.admin.fields import textarea
from agents_app.typed_hours import DAYS, read_closures, read_spans, read_time_zone, time_zones

KEYS = ("time_zone", *DAYS, "closed")
HOURS_FIELDSET: Any = (
    _("Office hours"),
    {
        "classes": [*COLLAPSED, "ho-for-human"],
        "description": _(
            "Outside these hours, visitors are told when the desk opens. Write a day like 09:00-17:00, "
            "or 9am-12pm, 2pm-6pm, or 22:00-06:00 for a night. An empty day is closed. "
            "With every day empty, the desk keeps no hours."
        ),
        "fields": [DAYS[:3], DAYS[3:5], DAYS[5:], "time_zone", "closed"],
    },
)


class TimeZoneInput(UnfoldAdminTextInputWidget):
    """Suggests zones as one types."""

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        box = super().render(name, value, {**(attrs or {}), "list": "time-zones"}, renderer)
        options = format_html_join("", '<option value="{}">', ([zone] for zone in time_zones().values()))
        return format_html('{}<datalist id="time-zones">{}</datalist>', box, options)


class HoursField(forms.CharField):
    """One key of the hours, read as a team file's is."""

    widget = UnfoldAdminTextInputWidget

    def __init__(self, read: Callable[[str], Any], *, separator: str = ", ", **kwargs: Any) -> None:
        super().__init__(required=False, **kwargs)
        self.read, self.separator = read, separator

    def prepare_value(self, value: Any) -> Any:
        return self.separator.join(value) if isinstance(value, list) else value

    def has_changed(self, initial: Any, data: Any) -> bool:
        return (self.prepare_value(initial) or "").split() != (data or "").split()

    def clean(self, value: Any) -> Any:
        text = super().clean(value)
        try:
            return text and self.read(text)
        except ValueError as error:
            raise ValidationError(str(error)) from None


class HoursForm(PlainForm):
    mon, tue, wed, thu, fri, sat, sun = (HoursField(read_spans, label=WEEKDAYS[day]) for day in range(7))
    time_zone = HoursField(
        read_time_zone,
        label=_("Time zone"),
        widget=TimeZoneInput,
        help_text=_("Such as Europe/Paris. The hours follow its daylight saving."),
    )
    closed = HoursField(
        read_closures,
        separator="\n",
        label=_("Closed on"),
        widget=textarea(2),
        help_text=_("Holidays, one a line: 2027-01-01, or 2027-12-24 to 2027-12-26."),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial.update(self.instance.hours or {"time_zone": timezone.get_current_timezone_name()})

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        if any(data.get(day) for day in DAYS):
            self.instance.hours = {key: data.get(key) or ("" if key == "time_zone" else []) for key in KEYS}
        elif data.get("closed") and self.errors.keys().isdisjoint(DAYS):
            self.add_error("closed", _("Give the days their hours too. For a whole day, write 00:00-24:00."))
        else:
            self.instance.hours = None
        return data
