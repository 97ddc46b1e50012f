from datetime import datetime

import pytest
from django.urls import reverse

from agents_app.models import Agent
from agents_app.office_hours import closed_at
from agents_app.spec import TeamSpec
from agents_app.teamfile import import_team
from agents_app.teamfile.exporting import dump, export_team
from agents_app.teamfile.yaml_reader import YamlReader
from agents_app.teams.changes import changes_between
from agents_app.teams.revisions import live_revision, spec_of
from agents_app.validation import TeamFileError, validate_team
from tests.agents_app.admin.editing import save

OFFICE = ("09:00-17:00",)


def document(hours):
    return YamlReader(f"slug: shop\nagents:\n  - slug: staff\n    kind: human\n    hours: {hours}").read()


def read(hours):
    return validate_team(document(hours), TeamSpec).agents[0].hours


@pytest.mark.parametrize(
    ("typed", "spans"),
    [
        *((typed, OFFICE) for typed in ["09:00-17:00", "[9:00 – 17:00]", "9-17", "9 AM to 5 p.m.", "9-5pm"]),
        *((typed, OFFICE) for typed in ["0900-1700", "9h-17h00", "09.00-17.00", "9am-17"]),
        ("14:00-18:00, 9:30am-noon", ("09:30-12:00", "14:00-18:00")),
        ("22:00-6:00", ("22:00-06:00",)),
        ("6pm-midnight", ("18:00-24:00",)),
        ("00:00-00:00", ("00:00-24:00",)),
        ("all day", ("00:00-24:00",)),
        *((typed, ()) for typed in ["closed", "[]", "~", "off"]),
    ],
)
def test_a_day_is_read_as_people_type_it(typed, spans):
    assert read(f"{{tue: 9-17, mon: {typed}}}").mon == spans


def test_days_may_be_named_together_and_the_narrower_key_wins():
    hours = read("{Friday: 9-12, Mon-Fri: 9-17, wed: closed, timezone: america/new york, closed: 2027-1-1}")

    assert (hours.mon, hours.wed, hours.thu, hours.fri, hours.sat) == (
        OFFICE,
        (),
        OFFICE,
        ("09:00-12:00",),
        (),
    )
    assert (hours.time_zone, hours.closed) == ("America/New_York", ("2027-01-01",))
    assert read("{sun-thu: 9-17}").sun == OFFICE and read("{}") is None


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("{mon: 9-5}", "could be read two ways"),
        ("{mon: 1-5pm}", "could be read two ways"),
        ("{mon: 9am-5}", "could be read two ways"),
        ("{mon: 09:00-25:00}", "not a span of time"),
        ("{mon: ['09:00', '17:00']}", "not a span of time"),
        ("{mon: 09:00-09:00}", "ends when it starts"),
        ("{mon: {from: 9}}", "must be text"),
        ("{mon: 9-17, Monday: 9-12}", "given twice"),
        ("{lundi: 9-17}", "Unknown key “lundi”"),
        ("{mon: 9-17, time_zone: Berlin}", "such as Europe/Berlin"),
        ("{mon: 9-17, time_zone: ../etc}", "not a time zone"),
        ("{mon: 9-17, closed: [2027-02-30]}", "not a date"),
        ("{mon: 9-17, closed: [01/02/2027]}", "not a date"),
        ("{sat: closed, sun: closed}", "No day has hours"),
        ("9-17", "key: value"),
    ],
)
def test_a_mistake_is_named(typed, cause):
    with pytest.raises(TeamFileError, match=cause):
        read(typed)


@pytest.mark.parametrize(
    ("days", "moment", "until"),
    [
        ("mon: [09:00-12:00, 14:00-18:00]", "2027-01-04T08:00Z", None),
        ("mon: [09:00-12:00, 14:00-18:00]", "2027-01-04T11:00Z", "2027-01-04T14:00:00+01:00"),
        ("mon-fri: 9-17, closed: [2027-01-01]", "2026-12-31T16:00Z", "2027-01-04T09:00:00+01:00"),
        ("daily: 9-17, closed: [2026-12-24 to 2027-01-02]", "2026-12-25T10:00Z", "2027-01-03T09:00:00+01:00"),
        # A night belongs to the day on which it starts.
        ("sun: 22:00-06:00, closed: [2027-01-04]", "2027-01-04T04:59Z", None),
        ("sun: 22:00-06:00, closed: [2027-01-03]", "2027-01-04T04:59Z", "2027-01-10T22:00:00+01:00"),
        # Paris moves its clocks on 28 March and 31 October.
        ("mon-fri: 9-17", "2027-03-26T16:00Z", "2027-03-29T09:00:00+02:00"),
        ("sun: 02:30-08:00", "2027-03-28T00:30Z", "2027-03-28T03:30:00+02:00"),
        ("sat: 22:00-06:00", "2027-03-28T04:00Z", "2027-04-03T22:00:00+02:00"),
        ("sat: 22:00-06:00", "2027-10-31T04:59Z", None),
        ("sun: 02:30-08:00", "2027-10-31T01:15Z", None),
        ("daily: all day", "2027-10-31T22:30Z", None),
    ],
)
def test_when_a_desk_opens(days, moment, until):
    closed = closed_at(read(f"{{time_zone: Europe/Paris, {days}}}"), datetime.fromisoformat(moment))

    assert (closed and closed.until.isoformat()) == until


def test_hours_outlast_an_export_and_are_edited_in_the_admin(admin_client):
    team = import_team(document("{time_zone: Asia/Tokyo, weekdays: 9-17, closed: [2027-01-01]}"))
    before = spec_of(live_revision(team.pk))
    import_team(YamlReader(dump(export_team(team))).read())
    url = reverse("admin:agents_app_agent_change", args=[Agent.objects.get().pk])
    save(admin_client, url)
    assert spec_of(live_revision(team.pk)) == before

    save(admin_client, url, sat="10am-2pm")
    (change,) = changes_between(before, spec_of(live_revision(team.pk)))
    assert (change.label, change.lines) == ("Office hours", ((("added", "sat: 10:00-14:00"),),))

    save(admin_client, url, **dict.fromkeys(["mon", "tue", "wed", "thu", "fri", "sat", "closed"], ""))
    assert spec_of(live_revision(team.pk)).agents[0].hours is None
