import pytest
from django.contrib.auth.models import Group, Permission

from agents_app.knowledge.written import MAX_CHARACTERS, write_document
from agents_app.models import Document
from agents_app.teamfile import import_team
from conversations.services.conversations import start_conversation
from conversations.services.turns import accept_message
from tests.agents_app.admin.editing import soup, values_of
from tests.conversations.admin.libraries.using import MARKUP, form_with, link, said, send, url
from tests.conversations.admin.reading import opened, words
from tests.support.help_centre import titles_found

HELMETS = "Do you sell helmets?"


@pytest.fixture
def ask(library):
    team = import_team({"slug": "shop", "agents": [{"slug": "front", "knowledge": ["help"]}]})

    def ask(*texts):
        for text in texts:
            turn = accept_message(start_conversation(team, "api").id, text)
            library.unanswered_questions.create(turn=turn, text=text)

    return ask


def questions(client, library):
    return [words(each) for each in opened(client, url(library, "questions/")).select(".library-row h2")]


def test_questions_are_answered_or_dismissed_most_asked_first(editor, library, ask):
    ask("do you sell helmets", HELMETS, MARKUP)
    assert questions(editor, library) == [HELMETS, MARKUP]

    answering = link(opened(editor, url(library, "questions/")), "edit" + "Write the answer")
    assert "This field is required" in said(send(editor, answering, "Save"))
    assert questions(editor, library) == [HELMETS, MARKUP]
    send(editor, answering, "Save", text="Yes, in three sizes.")
    assert questions(editor, library) == [MARKUP] and titles_found("sell helmets") == [HELMETS]

    assert "Nothing is waiting" in said(send(editor, url(library, "questions/"), "Dismiss"))


def test_questions_are_only_for_staff_who_may_read_conversations(editor, library, ask):
    ask(HELMETS)
    ids = library.unanswered_questions.get().pk
    Group.objects.get(name="Editor").permissions.remove(Permission.objects.get(codename="view_conversation"))

    assert editor.get(url(library, "questions/")).status_code == 403
    assert editor.post(url(library, "questions/dismiss/"), {"questions": ids}).status_code == 403
    assert "Unanswered" not in editor.get(url(library)).text
    assert HELMETS not in editor.get(url(library, f"write/?questions={ids}")).text


def test_a_page_is_written_and_edited_as_it_was_typed(editor, library):
    text = "We open at nine.\r\n\r\n## Holidays\r\n\r\nClosed."
    page = soup(send(editor, url(library, "write/"), "Save", title="Hours", text=text))
    editing = link(page.select_one("#content"), "Edit")
    assert values_of(form_with(opened(editor, editing), "Save"))["text"] == text

    send(editor, editing, "Save", title="Opening hours")
    assert Document.objects.get(source__kind="written").title == "Opening hours"


def test_an_edit_does_not_erase_a_newer_one_unseen(editor, library):
    write_document(library, "a/b&c", "Hours", "Nine.")
    editing = url(library, "write/?key=a%2Fb%26c")
    mine = values_of(form_with(opened(editor, editing), "Save")) | {"text": "Ten."}
    write_document(library, "a/b&c", "Hours", "Eleven.")

    refused = editor.post(editing, mine)
    assert "someone changed this page" in said(refused) and "Eleven." in said(refused)
    assert Document.objects.get(key="a/b&c").text == "Eleven."
    editor.post(editing, values_of(form_with(soup(refused), "Save")))
    assert Document.objects.get(key="a/b&c").text == "Ten."


def test_a_text_that_is_too_long_is_refused_and_kept(editor, library):
    refused = send(editor, url(library, "write/"), "Save", title="Long", text="x" * (MAX_CHARACTERS + 1))
    assert "Upload it as a file" in said(refused) and "x" * MAX_CHARACTERS in refused.text


def test_an_edited_page_stays_in_its_section(editor, library):
    write_document(library, "vat", "VAT", "---\ncategory: Billing / Tax\n---\nIt is included.")
    send(editor, url(library, "write/?key=vat"), "Save", text="It is added.")

    page = Document.objects.get(key="vat")
    assert (page.text, page.section) == ("It is added.", "Billing / Tax")
