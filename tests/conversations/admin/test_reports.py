"""The home page's measures and its spreadsheets, against a small history that is worked out by hand."""

import asyncio
from datetime import timedelta
from importlib import import_module
from io import BytesIO

import pytest
from django.apps import apps
from django.db.models import F
from django.utils import timezone
from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from agents_app.models import LanguageModel
from conversations.admin import spreadsheets
from conversations.models import Conversation, CountedDay, Escalation, Event, Job, Turn
from conversations.reports import activity
from conversations.services.conversations import start_conversation
from conversations.services.people import staff
from conversations.services.privacy.erasure import erase
from conversations.services.ratings import rate
from tests.agents_app.admin.editing import signed_in
from tests.conversations.admin.reading import LIST, correct, listed, opened, rows, transcript, words
from tests.conversations.admin.test_home import backdate, bars, link, tiles
from tests.conversations.admin.test_past_figures import row
from tests.support.provider import BAD_KEY, Say

SHEET = f"{LIST}spreadsheet/"


def answer_after(chat, seconds):
    earlier = timedelta(seconds=seconds)
    Conversation.objects.filter(pk=chat.id).update(waiting_since=timezone.now() - earlier)
    Event.objects.filter(conversation=chat.id).update(at=F("at") - earlier)
    staff.reply(row(chat), "Sam here.", "Sam")


def workbook(client, url, **query):
    return load_workbook(BytesIO(client.get(url, query).content))


def records(sheet):
    headings, *lines = sheet.values
    return [dict(zip(headings, line, strict=True)) for line in lines]


@pytest.fixture
def history(shop, visit, provider):
    """Each reply costs ten cents.

    First message   Counts for  Resolved          Rating  First response  Cost
    Invoice A       Billing     yes               5                       0.10
    Invoice B       Billing     no: rated 2       2                       0.20
    Invoice C       Billing     no: to people     4       600 s           0.10
    Human D         Front desk  no: to people             90 s            0
    Human E         Front desk  no: to people             30 s            0
    Human F         Front desk  no: to people             still waiting   0
    Taken G         Front desk  no: taken over            never waited    0.10
    Broken H        Front desk  no: failed                                0
    Crash I (Other) Tech        yes               3                       0.10
    Crash J (Other) Tech        yes                                       unknown
    """
    edges = ["front>billing", "front>tech", "front>people", "billing>people"]
    team, other = shop(edges=edges), shop(slug="other", name="Other")
    provider.default = Say("OK.", usage=(100_000, 0, 0))
    visit(team, "Invoice A").post("rating/", score=5)
    visit(team, "Invoice B", "That invoice").post("rating/", score=2, comment="<b>Slow</b>")
    (passed := visit(team, "Invoice C")).post("person/")
    answer_after(passed, 600)
    passed.send("Thanks")
    answer_after(passed, 5000)  # not the first
    passed.post("handoff/", target="tech")
    passed.post("rating/", score=4)
    answer_after(visit(team, "Human D"), 90)
    answer_after(visit(team, "Human E"), 30)
    visit(team, "Human F")
    staff.reply(row(visit(team, "Taken G")), "Let me help.", "Sam")
    visit(team)
    (test_chat := visit(team, "Testing an invoice")).post("rating/", score=1)
    Conversation.objects.filter(pk=test_chat.id).update(channel="test")
    visit(other, "Crash I").post("rating/", score=3)
    LanguageModel.objects.update(input_price=None, output_price=None)
    visit(other, "Crash J")
    provider.say(BAD_KEY)
    visit(team, "Broken H")
    return team


def test_the_measures_match_a_count_by_hand(history, admin_client):
    page = opened(admin_client, "/admin/")

    assert [f"{words(each)} {words(each.find_next())}" for each in page.select(".measures .ho-figure")] == [
        "30% 3 of 10",
        "50% 4 ratings",
        "1 min 30 s 3 conversations",
        "$0.0667 9 conversations",
    ]
    assert "share of ratings that are 4 or 5" in words(page.select_one(".measures"))
    assert rows(page.select_one("#by-team")) == [
        ["Shop", "8", "13%", "67%", "1 min 30 s", "$0.0625"],
        ["Other", "2", "100%", "0%", "–", "$0.10"],
    ]
    assert rows(page.select_one("#by-agent")) == [
        ["Front desk Shop", "5", "0%", "–", "30 s", "$0.0200"],
        ["Billing Shop", "3", "33%", "67%", "10 min 0 s", "$0.13"],
        ["Tech Other", "2", "100%", "0%", "–", "$0.10"],
    ]

    def letters(url=LIST, **query):
        return "".join(sorted(title[-1] for title in listed(admin_client, url, **query)))

    assert [letters(tile["href"]) for tile in page.select(".measures a")[:3]] == ["AIJ", "ABCI", "CDE"]
    billing = page.select("#by-agent tbody tr")[1]
    assert [letters(each["href"]) for each in billing.select("a")] == ["ABC", "A", "ABC", "C", "ABC"]
    filters = {"satisfied": "AC", "unsatisfied": "B", "3": "I", "comment": "B"}
    assert {name: letters(rating=name) for name in filters} == filters
    assert letters(q="slow") == "B"
    slow = Conversation.objects.get(rating=2)
    assert "Rated 2 of 5 <b>Slow</b>" in words(transcript(admin_client, slow))
    assert "Rated 2 of 5 <b>Slow</b>" in words(opened(admin_client, f"/admin/inbox/{slow.pk}/"))

    report = workbook(admin_client, "/admin/report/", team=history.pk)
    assert list(report["Teams"].values)[1:] == [
        (name, 8, 1, 0.125, 3, pytest.approx(2 / 3), 3, 90, 0.0625) for name in ("Shop", "Total")
    ]
    assert [line["Agent"] for line in records(report["Agents"])] == ["Front desk", "Billing"]
    exported = records(workbook(admin_client, SHEET, rating="satisfied").active)
    columns = ["First message", "Resolved without people", "Passed to people from", "Cost", "Rating"]
    assert [[line[name] for name in columns] for line in exported] == [
        ["Invoice C", False, "Billing", 0.1, 4],
        ["Invoice A", True, None, 0.1, 5],
    ]

    # An upgrade works out the same from what earlier releases stored.
    kept = Conversation.objects.order_by("pk").values(
        "answered", "escalated_from", "first_response_seconds", "cost"
    )
    recorded = list(kept)
    Conversation.objects.update(answered=False, escalated_from="", first_response_seconds=None, cost=0)
    import_module("conversations.migrations.0015_past_outcomes").record_past_outcomes(apps, None)
    for upgraded, live in zip(kept.all(), recorded, strict=True):
        seconds = live["first_response_seconds"]
        assert upgraded == {**live, "first_response_seconds": seconds and pytest.approx(seconds, abs=10)}


@pytest.mark.parametrize("zone", ["Asia/Kathmandu", "America/Los_Angeles"])
def test_counted_days_change_no_figure_and_follow_erasure(shop, visit, admin_client, zone):
    team, now = shop(), timezone.now()
    admin_client.cookies["time_zone"] = zone
    chats = [visit(team, "An invoice" if hours % 12 else "A human") for hours in range(0, 48, 6)]
    for number, chat in enumerate(chats):  # the oldest are on both sides of the week's start
        backdate(chat, at := now - timedelta(hours=(0, 72, 138, 144, 150, 156, 162, 168)[number]))
        Escalation.objects.filter(conversation=chat.id).update(created_at=at)

    def figures():
        page = opened(admin_client, "/admin/", days=7)
        assert tiles(page)["Handoffs"] == str(len(listed(admin_client, link(page, "Handoffs"))))
        return tiles(page), [bars(page, chart) for chart in ("edges", "agent-costs", "waits")]

    uncounted = figures()
    asyncio.run(activity.count_past_days(Job()))
    assert CountedDay.objects.count() >= 6 and not activity.days_to_count()
    assert figures() == uncounted

    erase(chats[1].id)
    assert int(figures()[0]["Handoffs"]) == int(uncounted[0]["Handoffs"]) - 1
    assert len(activity.days_to_count()) >= 1


def test_a_turn_that_ends_days_later_has_its_day_counted_again(make_team, visit):
    edge = {"source": "front", "target": "billing", "notice": "ask"}
    team = make_team(
        "front", {"slug": "billing", "keywords": ["invoice"]}, edges=[edge], router={"mode": "model"}
    )
    chat = visit(team)
    turn = chat.send("An invoice")
    backdate(chat, timezone.now() - timedelta(days=3))
    activity.count_day(Turn.objects.get().created_at.date())

    chat.answer(turn, True)
    assert not CountedDay.objects.exists()


def test_a_conversation_that_staff_began_at_a_desk_is_not_resolved_without_them(
    make_team, visit, admin_client
):
    chat = visit(make_team({"slug": "people", "kind": "human"}, "bot"))
    staff.reply(row(chat), "Can we help?", "Sam")
    chat.post("handoff/", target="bot")
    assert chat.send("Yes")["reply"]

    assert listed(admin_client, happened="written") == ["Yes"]
    assert not listed(admin_client, happened="resolved")


def test_text_stays_text_in_a_spreadsheet(shop, admin_client):
    team = shop()
    texts = ["=1+1", "+1", "-1", "@SUM(A1)", "007", "1e5", "3/4", "TRUE", "#N/A", " a\tb\r\nc "]
    texts += ["bell\x07 escape\x1b \uffff", "_x0041_", "_x0041\x07", "مرحبا 你好 👩‍🚀", "<b>&amp;"]
    for text in texts:
        rate(start_conversation(team, "api", user_id=text), 5, text)

    sheet = workbook(admin_client, SHEET).active
    for heading, expected in {"Visitor": texts, "Comment": [text.strip() for text in texts]}.items():
        [cells] = [column[:0:-1] for column in sheet.columns if column[0].value == heading]
        assert [unescape(cell.value) for cell in cells] == expected
        assert {(cell.data_type, cell.quotePrefix) for cell in cells} == {("s", True)}


def test_a_list_is_exported_whole_or_not_at_all_and_only_by_those_who_may(
    shop, visit, admin_client, monkeypatch
):
    team = shop()
    for text in ("=First", "Second"):
        visit(team, text)
        correct(admin_client, team, text, "billing")
    corrections = "/admin/corrections/spreadsheet/"
    [correction] = records(workbook(signed_in("Editor"), corrections, q="first").active)
    assert (correction["Message"], correction["Belongs to"]) == ("=First", "Billing")
    viewer = signed_in("Viewer")
    assert [viewer.get(url).status_code for url in (SHEET, corrections, "/admin/report/")] == [403, 403, 200]
    assert "Export" not in words(opened(viewer, LIST)) and not opened(viewer, LIST).select("[name=rating]")

    monkeypatch.setattr(spreadsheets, "MAX_ROWS", 1)
    for url in (SHEET, corrections):
        assert "holds at most 1 rows" in admin_client.get(url, follow=True).text
    assert len(records(workbook(admin_client, SHEET, q="second").active)) == 1
    assert "valid choice" in admin_client.get(SHEET, {"rating": "9"}, follow=True).text
