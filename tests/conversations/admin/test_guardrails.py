import pytest
from django.urls import reverse
from playwright.sync_api import expect

from agents_app.models import Guardrail
from agents_app.teams.checks import check_team
from tests.agents_app.admin.editing import live, refusal, save, signed_in, soup, url_of
from tests.support.provider import Say

RIVALS = {"slug": "rivals", "name": "Rivals", "kind": "words", "words": ["Globex"], "checks": "agent"}


def test_an_editor_adds_one_and_what_its_kind_does_not_use_is_dropped(shop):
    team, editor = shop(), signed_in("Editor")
    url = f"{url_of(Guardrail, 'add')}?team={team.pk}"

    assert (
        "can be masked"
        in refusal(editor, url, name="Health", kind="topic", examples="Dose?", action="mask")["action"]
    )
    assert "at least one word" in refusal(editor, url, name="Rivals")["words"]
    listing = save(editor, url, name="Health", kind="topic", examples="Dose?", words="left over")["Location"]

    [guardrail] = live(team).guardrails
    assert (guardrail.slug, guardrail.examples, guardrail.words) == ("health", ("Dose?",), ())
    assert "Health" in soup(editor.get(listing)).text
    save(editor, url_of(team.guardrails.get()), kind="personal_data", types=["card"])
    save(editor, url_of(team.guardrails.get()), kind="off_topic")
    assert live(team).guardrails[0].types == ()


def test_a_sentence_is_tried_against_what_is_typed(shop, admin_client, provider):
    team = shop()

    def verdict(sentence, **typed):
        data = {"team": team.pk, "sentence": sentence, "checks": "visitor", "action": "block", **typed}
        return admin_client.post(reverse("admin:guardrail_try"), data).json()["verdict"]

    assert verdict("Hello", kind="words", words="Globex") == "This goes through."
    assert "“Mail [e-mail hidden]”" in verdict("Mail a@example.com", kind="personal_data", action="mask")
    assert verdict("Hello", kind="words").startswith("Words and phrases: Give at least one")
    provider.say(Say("Yes"))
    assert "The model main found" in verdict("You fool", kind="policy", policy="No insults.")
    assert not Guardrail.objects.exists()


def test_checks_name_guardrails_that_cannot_work(make_team, without_embeddings):
    policy = {"slug": "rule", "kind": "policy", "policy": "Be kind.", "action": "person"}
    team = make_team("front", default_model=None, guardrails=[policy, {"slug": "scope", "kind": "off_topic"}])

    codes = {finding.code for finding in check_team(team)}
    assert "guardrail_without_embeddings" in codes
    assert codes >= {"guardrail_without_model", "guardrail_without_desk", "guardrail_without_examples"}


def test_hits_show_in_the_transcript_and_as_a_filter(shop, visit, provider, admin_client):
    team = shop(guardrails=[RIVALS])
    quiet = visit(team, "Hello")
    provider.say("Try <b>Globex</b>.")
    chat = visit(team, "Who else?")

    listed = admin_client.get(
        reverse("admin:conversations_conversation_changelist"), {"happened": "guardrail"}
    )
    assert chat.id in listed.text
    assert quiet.id not in listed.text
    transcript = admin_client.get(reverse("admin:conversations_conversation_change", args=[chat.id]))
    note = " ".join(soup(transcript).select_one(".guardrail").text.split())
    assert note.startswith("Guardrail “Rivals”: the reply was stopped. It says “Globex”.")
    assert note.endswith("Try <b>Globex</b>.")


@pytest.mark.slow
def test_the_form_shows_what_the_kind_needs_and_tries_a_sentence(shop, page, admin_client, sign_in_as):
    team = shop(guardrails=[RIVALS | {"checks": "visitor"}])
    sign_in_as(admin_client)
    page.goto(url_of(team.guardrails.get()))
    assert not page.locator("[name=policy]").is_visible()

    page.fill("[name=words]", "Initech")
    page.fill("#sentence", "Is Initech cheaper?")
    page.press("#sentence", "Enter")
    page.get_by_text("It says “Initech”.").wait_for()
    page.get_by_label("A rule that a model checks").check()
    assert page.locator("[name=policy]").is_visible()
    assert not page.locator("[name=words]").is_visible()

    page.goto(reverse("admin:team_try", args=[team.pk]))
    page.locator("textarea:visible").first.fill("Is Globex cheaper?")
    page.keyboard.press("Enter")
    page.locator(".guardrail", has_text="the message was kept from agents").wait_for()


@pytest.mark.slow
def test_staff_see_hits_in_the_inbox(start_chat, provider, page, admin_client, sign_in_as):
    anger = {"slug": "anger", "kind": "words", "words": ["furious"], "action": "flag"}
    desk = {"slug": "people", "kind": "human"}
    chat = start_chat(
        "front", desk, edges=["front>people"], guardrails=[anger, RIVALS | {"action": "person"}]
    )
    provider.say("Try Globex.")
    chat.send("I am furious")
    sign_in_as(admin_client)

    page.goto(reverse("admin:inbox_conversation", args=[chat.id]))

    expect(page.get_by_role("log")).to_contain_text("Message marked by a guardrail: anger")
    expect(page.get_by_role("log")).to_contain_text("Reply stopped by a guardrail: rivals")
