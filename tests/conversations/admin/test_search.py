"""Finding a conversation from what one remembers of it."""

from conversations.models import Conversation
from conversations.services.people import staff
from tests.conversations.admin.reading import LIST, listed, opened, words


def test_words_may_be_anywhere_in_it_and_a_phrase_must_be_whole(shop, visit, admin_client, admin_user):
    team = shop()
    chat = visit(team, "My blue jacket", "It has a torn sleeve", "A human please", user_id="ada")
    staff.hand_back(Conversation.objects.get(pk=chat.id), "billing", admin_user, "Offer a voucher")
    visit(team, "The jacket is blue")

    for search in [
        "jacket sleeve",
        '"blue jacket"',
        "“Blue  jacket” torn",
        '"torn sleeve',
        "voucher",
        'ada "a voucher"',
    ]:
        assert listed(admin_client, q=search) == ["My blue jacket"], search
    assert len(listed(admin_client, q="blue jacket")) == 2
    for search in ['"jacket blue"', "jacket zeppelin", '""', "a b c e h i j k l zeppelin"]:
        assert listed(admin_client, q=search) == [], search


def test_a_page_past_the_end_is_the_last_page(shop, visit, admin_client, monkeypatch):
    monkeypatch.setattr("conversations.admin.conversations.PER_PAGE", 2)
    team = shop()
    for message in ("One", "Two", "Three"):
        visit(team, message)

    page = opened(admin_client, LIST, page=999)
    assert "3 conversations" in words(page) and "Page 2 of 2" in words(page)
    assert listed(admin_client, page=999) == ["One"]
    assert "0 conversations" in words(opened(admin_client, LIST, page=999, q="zeppelin"))
