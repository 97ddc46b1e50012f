import pytest
from playwright.sync_api import expect

from agents_app.models import Library, Team
from conversations.admin.libraries.fields import MAX_FILES, MAX_UPLOAD_MEGABYTES
from tests.agents_app.admin.test_building_in_a_browser import follow, press
from tests.conversations.admin.libraries.using import url
from tests.conversations.admin.test_first_day import sign_in

pytestmark = pytest.mark.slow
PATIENCE_MS = 90_000
# Made in the page, since Playwright takes half a minute to send that many.
CHOOSE_FILES = """(input, sizes) => {
    const chosen = new DataTransfer();
    sizes.forEach((size, n) => chosen.items.add(new File(["x".repeat(size)], `${n}.txt`)));
    input.files = chosen.files;
    input.dispatchEvent(new Event("change"));
}"""


def test_from_an_address_to_a_chat(page, site, admin_user):
    site.answering.clear()
    sign_in(page, admin_user)
    follow(page, "Make a team from it")
    page.get_by_label("Address of your help centre").fill(site.url)
    press(page, "Read the pages")
    expect(page.get_by_role("progressbar")).to_be_visible()

    page.goto("/admin/agents_app/library/")
    follow(page, "127.0.0.1")
    follow(page, "Make a team from it")
    expect(page.get_by_role("heading", name="Reading your pages")).to_be_visible()
    site.answering.set()
    page.get_by_label("Name for Bicycles").fill("Workshop", timeout=PATIENCE_MS)
    page.get_by_role("button", name="Create the team and try it").dblclick()

    log = page.get_by_role("log")
    for question, answer in [
        ("My disc brakes squeal", "loosen both caliper bolts"),
        ("Do you deliver to Norway by courier?", "Orders above 80 euros travel free"),
    ]:
        page.get_by_role("textbox", name="Message").fill(question)
        page.keyboard.press("Enter")
        expect(log).to_contain_text(answer, timeout=PATIENCE_MS)
    notices = ["You are now talking to Workshop.", "You are now talking to Orders."]
    expect(log.get_by_text("You are now talking to")).to_have_text(notices)
    assert Team.objects.count() == 1


def test_uploads_are_checked_before_they_are_sent_and_followed_after(page, admin_user):
    def choose(*sizes):
        page.get_by_label("Files", exact=True).evaluate(CHOOSE_FILES, list(sizes))

    sign_in(page, admin_user)
    page.goto(url(Library.objects.create(slug="help"), "upload/"))
    choose(MAX_UPLOAD_MEGABYTES << 20, 1)
    expect(page.get_by_role("alert")).to_contain_text("more than 30 MB")
    choose(*[1] * (MAX_FILES + 1))
    expect(page.get_by_role("alert")).to_contain_text("more than 2,000 files")
    expect(page.locator("input:invalid")).to_have_count(1)

    choose(9, 0)
    press(page, "Upload")
    page.get_by_label("Ask it a question").fill("When do")
    page.get_by_text("1 was left out").click(timeout=PATIENCE_MS)
    expect(page.get_by_role("link", name="Pages 1")).to_be_visible(timeout=PATIENCE_MS)
    expect(page.get_by_text("The file is empty.")).to_be_visible()
    expect(page.get_by_label("Ask it a question")).to_have_value("When do")


def test_an_upload_that_the_server_cuts_off_is_explained_in_words(server):
    refused = server.http.post("/admin/libraries/1/upload/", content=b" " * (33 << 20))
    assert (refused.status_code, refused.headers["Content-Type"]) == (413, "text/plain")
    assert "32 MB. Nothing was saved" in refused.text
