"""Every admin page tells the time as its reader's clock does."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from agents_app.models import Revision
from conversations.models import ApiKey, Conversation, Event
from tests.agents_app.admin.editing import url_of
from tests.conversations.admin.reading import LIST, listed, opened, words
from tests.conversations.admin.test_first_day import sign_in
from tests.conversations.admin.test_home import backdate, tiles
from tests.support.provider import Say

AT = datetime(2025, 3, 4, 19, 11, tzinfo=UTC)


@pytest.mark.slow
def test_pages_agree_with_the_browsers_clock(browser, server, shop, visit, admin_user):
    chat = visit(team := shop(), "A human please")
    Event.objects.update(at=AT)
    Conversation.objects.update(updated_at=AT)
    for model in (Conversation, Revision, ApiKey):
        model.objects.update(created_at=AT)

    with browser.new_context(base_url=server.url, timezone_id="Asia/Calcutta") as context:
        page = context.new_page()
        sign_in(page, admin_user)
        history = f"/admin/teams/{team.pk}/history/"
        for url in (
            f"/admin/inbox/{chat.id}/",
            f"{LIST}{chat.id}/",
            LIST,
            history,
            url_of(ApiKey, "changelist"),
        ):
            page.goto(url)
            expect(page.locator("#content")).to_contain_text(re.compile(r"Mar(ch)? 5, (2025, )?12:41\s[aA]"))


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_days_are_the_readers_but_a_budgets_day_is_the_servers(shop, visit, provider, admin_client, zone):
    provider.default = Say("OK.", usage=(100_000, 0, 0))
    team, midnight = (
        shop(daily_budget="0.15"),
        datetime.now(ZoneInfo(zone)).replace(hour=0, minute=0, second=0),
    )
    backdate(visit(team, "Last night"), midnight - timedelta(minutes=1))
    backdate(visit(team, "This morning"), midnight + timedelta(minutes=1))
    admin_client.cookies["time_zone"] = zone

    assert tiles(opened(admin_client, "/admin/", days=1))["Conversations"] == "1"
    home = opened(admin_client, "/admin/")
    assert [listed(admin_client, day["href"]) for day in home.select(".day")] == [
        ["Last night"],
        ["This morning"],
    ]
    assert "has spent its daily budget" in words(home)


@pytest.mark.parametrize("zone", ["", "undefined", "Europe", "x" * 300], ids=len)
def test_an_unknown_zone_gives_the_servers(shop, visit, admin_client, zone):
    backdate(visit(shop()), AT)
    admin_client.cookies["time_zone"] = zone

    assert words(opened(admin_client, LIST).time) == "Mar 4, 7:11 p.m."
