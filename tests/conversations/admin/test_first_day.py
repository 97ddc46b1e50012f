"""A support lead's whole job, by clicks and typing alone."""

from django.contrib.auth.hashers import PBKDF2PasswordHasher
from playwright.sync_api import expect

from tests.agents_app.admin.test_building_in_a_browser import (
    connect_a_model_and_build_a_team_of_three,
    follow,
    press,
)

QUESTION = "Is the museum open on Sundays?"


def sign_in(page, user):
    user.password = PBKDF2PasswordHasher().encode("password", "salt", iterations=1)  # as the server reads it
    user.save()
    page.goto("/admin/")
    page.get_by_label("Username").fill("admin")
    page.locator("#id_password").fill("password")
    with page.expect_navigation():
        page.keyboard.press("Enter")


def open_team(page):
    follow(page, "Help desk")


def ask(page, message):
    """Starts a new test chat with the message, and returns the account of that turn."""
    press(page, "New chat")
    page.get_by_role("textbox", name="Message").fill(message)
    page.keyboard.press("Enter")
    expect(page.locator("#turn-1")).to_contain_text("in all", timeout=30_000)
    return page.locator("#turn-1")


def test_connect_build_try_correct_and_roll_back(page, provider, admin_user):
    sign_in(page, admin_user)
    expect(page.get_by_role("heading", name="Getting started")).to_be_visible()
    connect_a_model_and_build_a_team_of_three(page, provider)

    provider.default = "Happy to help."
    follow(page, "Try it")
    turn = ask(page, "I was charged twice")
    expect(page.get_by_role("log")).to_contain_text("Happy to help.")
    expect(turn).to_contain_text("Went to Billing")
    turn.locator(".calls").get_by_text("The exact prompt").click()
    expect(turn.locator(".calls pre").first).to_have_text(provider.requests[-1].system, use_inner_text=True)

    expect(ask(page, QUESTION)).to_contain_text("Stayed with Front desk")
    follow(page, "This should have gone to…")
    expect(page.get_by_text("This text outlives the conversation.")).to_be_visible()
    page.get_by_label("Billing").check()
    page.get_by_label("The message, as an example").fill(QUESTION.lower())
    press(page, "Save the correction")
    expect(page.locator("#turn-1")).to_contain_text("Corrected to Billing")
    expect(ask(page, QUESTION)).to_contain_text("Went to Billing")

    open_team(page)
    follow(page, "Front desk Starts here")
    page.locator("#id_keywords").fill("open")
    press(page, "Save")
    follow(page, "Replay")
    expect(page.locator("#replayed-corrections")).to_contain_text("The owner's keyword “open” matched.")

    follow(page, "History")
    with page.expect_navigation():
        page.get_by_role("link", name="Restore version").first.click()
    press(page, "Yes, restore it")
    open_team(page)
    follow(page, "Replay")
    expect(page.get_by_text("1 of 1 correction goes where you said")).to_be_visible()
    open_team(page)
    follow(page, "Try it")
    expect(ask(page, QUESTION)).to_contain_text("Went to Billing")


def test_a_transcript_draws_replies_as_the_visitor_saw_them(page, shop, visit, provider, admin_user):
    provider.say("It is **paid**. <img src=x>\n```\nR-99\n```")
    visit(shop(), "My **invoice**")
    sign_in(page, admin_user)
    page.locator(".tiles").get_by_role("link", name="Handoffs").first.click()
    follow(page, "My **invoice**")

    expect(page.locator(".said strong")).to_have_text(["paid"])
    expect(page.locator(".said pre")).to_have_text("R-99")
    expect(page.locator(".said img")).to_have_count(0)
