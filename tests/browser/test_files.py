"""Picking, dropping and pasting files in the chat, the widget and the inbox."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from conversations.models import Attachment, Conversation
from tests.browser.test_widget import open_widget
from tests.conversations.services.people.helpers import DESK, Operator
from tests.support.chat_page import ChatPage, example, other_site
from tests.support.files import image, pdf, uploaded

SEND_FILE = """(element, [kind, bytes]) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], `${kind}.png`));
    const options = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true };
    element.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, options));
}"""


def pick(page, scope, files):
    with page.expect_file_chooser() as chooser:
        scope.get_by_role("button", name="Attach files").click()
    chooser.value.set_files([{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()])


def tray(scope):
    return scope.get_by_role("list", name="Files to send").get_by_role("listitem")


def downloaded(page, link):
    with page.expect_download() as download:
        link.click()
    return Path(download.value.path()).read_bytes()


@pytest.fixture
def chat(page, make_team):
    make_team("front", public=True, chat={"uploads": True})
    return ChatPage.open(page)


def test_a_visitor_picks_drops_and_pastes_before_the_first_message(page, chat, provider):
    invoice = pdf("Invoice 77 is overdue.")
    pick(page, page, {"<b>invoice.pdf": invoice, "wrong.png": image()})
    for kind in ("drop", "paste"):
        chat.input.evaluate(SEND_FILE, [kind, list(image())])
    chat.button("Remove wrong.png").click()
    chat.input.press("Enter")  # twice, and before the uploads are done
    chat.input.press("Enter")

    expect(chat.replies).to_have_text(["OK."])
    expect(tray(page)).to_have_count(0)
    page.reload()
    expect(chat.log.get_by_role("img", name="drop.png")).to_have_js_property("naturalWidth", 40)
    expect(chat.log.get_by_role("img", name="paste.png")).to_be_visible()
    assert downloaded(page, chat.log.get_by_role("link", name="<b>invoice.pdf")) == invoice
    [request] = provider.requests
    assert "Invoice 77" in request.text and "wrong.png" not in request.text
    assert Conversation.objects.count() == 1


def test_a_refused_file_loses_no_typed_text(page, chat, provider):
    pick(page, page, {"big.png": bytes(10 * 2**20 + 1)})
    expect(chat.alert.filter(has_text="limit of 10 MB")).to_be_visible()

    held = []
    page.route("**/files/", lambda route: held.append(route), times=1)
    with page.expect_request("**/files/"):
        pick(page, page, {"tool.exe": b"MZ"})
    chat.say("Here it is")
    held[0].continue_()
    expect(chat.alert.filter(has_text="kind of file cannot be sent")).to_be_visible()

    page.route("**/files/", lambda route: route.abort(), times=1)
    pick(page, page, {"a.png": image()})
    expect(chat.alert.filter(has_text="Check your connection")).to_be_visible()

    pick(page, page, {f"{number}.png": image() for number in range(6)})
    expect(chat.alert.filter(has_text="at most 5 files")).to_be_visible()
    expect(tray(page).filter(has_text="kB")).to_have_count(5)
    Attachment.objects.first().delete()
    chat.input.press("Enter")
    expect(chat.alert.filter(has_text="has expired")).to_be_visible()
    expect(tray(page)).to_have_count(5)
    expect(chat.input).to_have_value("Here it is")
    assert not provider.requests


def test_a_file_in_the_tray_follows_the_visitor_to_a_new_chat(page, chat, provider):
    chat.ask("Hello")
    pick(page, page, {"a.png": image()})
    expect(tray(page)).to_contain_text("kB")
    chat.button("New chat").click()
    expect(chat.own).to_have_count(0)
    chat.ask("Look")

    assert "a.png" in provider.requests[-1].text and "Hello" not in provider.requests[-1].text


def test_the_widget_takes_files_only_where_the_team_does(page, server, make_team):
    with other_site() as (origin, files):
        files["/"] = example("html", server)
        make_team("front", slug="support", public=True, chat={"origins": [origin]})
        page.goto(origin)
        chat = open_widget(page)
        chat.ask("Hello")
        expect(chat.button("Attach files")).to_be_hidden()

        make_team("front", slug="support", public=True, chat={"origins": [origin], "uploads": True})
        page.reload()
        pick(page, chat.scope, {"a.png": image()})
        chat.ask("Look")
        assert downloaded(page, chat.log.get_by_role("img", name="a.png")) == image()


def test_an_operator_sees_a_visitors_files_and_replies_with_one(page, server, start_chat):
    chat, dana = start_chat(DESK), Operator(server, "Dana")
    chat.send("", files=[uploaded(chat)])
    dana.sign_in(page)
    assert "shot.png" in dana.queue("waiting")[0]

    page.goto(f"/admin/inbox/{chat.id}/")
    expect(page.get_by_role("img", name="shot.png")).to_have_js_property("naturalWidth", 40)
    pick(page, page, {"label.txt": b"Return label"})
    page.get_by_role("button", name="Send reply").dblclick()
    expect(page.get_by_role("log").get_by_role("link", name="label.txt")).to_be_visible()
    expect(tray(page)).to_have_count(0)

    page.goto(f"/admin/conversations/conversation/{chat.id}/")
    expect(page.get_by_role("img", name="shot.png")).to_have_js_property("naturalWidth", 40)
    visitor = ChatPage.open(page, conversation=chat)
    assert downloaded(page, visitor.log.get_by_role("link", name="label.txt")) == b"Return label"
