"""Who is shown which team, resume links, and tokens that stop working."""

import pytest
from playwright.sync_api import expect

from agents_app.models import LanguageModel
from conversations.views import ink_on
from tests.support.chat import Chat
from tests.support.chat_page import ChatPage


def test_home_offers_public_teams_and_says_how_to_connect_a_model(server, make_team):
    make_team("front", slug="open", name="Open desk", public=True)
    make_team("front", slug="secret", name="Secret desk")
    home = server.http.get("/").text
    assert "Open desk" in home and 'href="/chat/open/"' in home
    assert "secret" not in home.lower()
    assert "--model" not in home

    LanguageModel.objects.all().delete()
    assert "--model ollama:qwen3" in server.http.get("/").text


@pytest.mark.parametrize("public", [True, False])
def test_once_anyone_has_signed_in_home_tells_only_staff_of_the_admin(
    make_team, admin_client, client, public
):
    make_team("front", public=public)
    LanguageModel.objects.all().delete()

    for_visitors, for_staff = (each.get("/").text.lower() for each in (client, admin_client))

    assert "admin" not in for_visitors and "model" not in for_visitors
    assert 'href="/admin/"' in for_staff and "connect a model" in for_staff


def test_a_private_team_looks_like_one_that_does_not_exist(server, make_team, key):
    make_team("front", slug="secret", name="Hush", chat={"origins": ["https://shop.example"]})
    make_team("front", public=True)
    elsewhere = {"Authorization": f"Bearer {Chat.start(server, 'desk').token}"}
    for path in ["", "look/", "frame/", "frame/?origin=https://other.example"]:
        for headers in [{}, elsewhere]:
            private, unknown = (
                server.http.get(f"/chat/{slug}/{path}", headers=headers) for slug in ("secret", "absent")
            )
            assert private.status_code == unknown.status_code == 404
            assert private.text.replace("secret", "absent") == unknown.text
            assert "shop.example" not in str(private.headers)
    assert "Hush" not in server.http.get("/chat/secret/frame/?origin=https://shop.example").text


def test_a_resume_link_opens_a_private_chat_and_leaves_no_token_in_the_address(page, server, start_chat):
    conversation = start_chat("front", name="Hush")
    conversation.send("Earlier")
    ChatPage.open(page)
    expect(page.get_by_role("heading", name="There is no chat here")).to_be_visible()

    chat = ChatPage.open(page, conversation=conversation)
    expect(page.get_by_role("heading", name="Hush")).to_be_visible()
    expect(chat.own).to_have_text(["Earlier"])
    assert page.url == f"{server.url}/chat/desk/"
    page.reload()
    expect(chat.replies).to_have_count(1)
    chat.ask("Later")
    expect(chat.button("New chat")).to_be_hidden()


def test_an_expired_token_is_explained_and_the_next_message_starts_a_new_chat(page, start_chat):
    conversation = start_chat("front", public=True)
    conversation.send("Earlier")
    conversation.post("token/")
    chat = ChatPage.open(page, conversation=conversation)
    expect(chat.alert).to_contain_text("expired")
    expect(chat.own).to_have_count(0)
    chat.ask("Anew")
    expect(chat.own).to_have_text(["Anew"])
    expect(chat.alert).to_be_empty()


def test_an_unknown_address_gets_a_page_of_ours(server):
    response = server.http.get("/nowhere/")
    assert response.status_code == 404
    assert "Go to the home page" in response.text


@pytest.mark.parametrize(
    ("colour", "ink"),
    [("#4f46e5", "#ffffff"), ("#FACC15", "#000000"), ("#757575", "#ffffff"), ("#777777", "#000000")],
)
def test_text_on_a_teams_colour_is_readable(colour, ink):
    assert ink_on(colour) == ink
