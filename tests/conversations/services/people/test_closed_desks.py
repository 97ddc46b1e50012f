"""What a visitor is told outside a desk's office hours."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from conversations.models import Job
from tests.conversations.services.people.helpers import DESK, ONLINE, mail_about, notices
from tests.conversations.services.people.test_waits import run_the_watch
from tests.support.chat import ok

OPEN = {**DESK, "hours": {"daily": "00:00-24:00"}}


def closed_for(days):
    """A desk that is closed for that many days, and when it opens."""
    now = datetime.now(ZoneInfo("America/New_York"))
    opens = (now + timedelta(days=days)).replace(hour=9, minute=0, second=0, microsecond=0)
    closed = f"{now.date()} to {opens.date() - timedelta(days=1)}"
    return {**DESK, "hours": {"time_zone": "America/New_York", "daily": "9-17", "closed": closed}}, opens


def told_of(opens):
    return f"opens on {opens:%A, %B} {opens.day} at 09:00 (America/New York)"


def test_a_visitor_is_told_once_when_the_desk_opens_though_an_inbox_is_open(start_chat, dana):
    desk, opens = closed_for(3)
    chat = start_chat("triage", desk, edges=["triage>staff"])
    dana.look()
    assert chat.as_visitor.get()["options"]["opens_at"] == opens.isoformat()
    ok(chat.post("person/"))
    chat.send("Hello?")

    (notice,) = notices(chat)
    options = chat.as_visitor.get()["options"]
    assert told_of(opens) in notice and options["email"] and not options["staff_online"]
    assert len(mail_about(chat)) == 1 and len(dana.queue("waiting")) == 1

    dana.do(chat, "reply", text="I am working late.")
    chat.send("Good!")
    options = chat.as_visitor.get()["options"]
    assert len(notices(chat)) == 1 and options["staff_online"] and "opens_at" not in options


def test_a_waiting_visitor_is_told_when_the_desk_closes_and_if_its_opening_moves(start_chat, make_team, dana):
    chat = start_chat(OPEN)
    dana.look()
    chat.send("Hello?")
    (desk, opens), (later_desk, later) = closed_for(2), closed_for(5)

    make_team(desk)
    run_the_watch()
    make_team(later_desk)
    chat.send("Anyone?")

    first, second, third = notices(chat)
    assert ONLINE in first and told_of(opens) in second and told_of(later) in third


def test_an_approval_at_a_closed_desk_says_when_it_opens(refund, make_team, dana):
    chat, _turn = refund
    desk, opens = closed_for(2)
    make_team({"slug": "billing", "tools": ["refund"]}, desk)
    dana.look()
    run_the_watch("approval_watch")

    assert told_of(opens) in notices(chat)[-1] and not Job.objects.filter(kind="approval_watch")
