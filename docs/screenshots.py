"""Redraws docs/images/ from a throwaway server with no model: python docs/screenshots.py

It needs the development dependencies, and Chromium on the PATH or installed by Playwright.
"""

import io
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, expect, sync_playwright

DOCS = Path(__file__).resolve().parent
PATIENCE_MS = 60_000
TRIP = ["How long is the flight to Tokyo?", "Do I need a visa for that?", "And where should we eat?"]
MANUAL_TEAM = """
slug: manual
name: Ask about Handoff
public: true
chat: {greeting: Hello! I answer from Handoff's manual.}
agents:
  - {slug: manual, name: Librarian, knowledge: [manual]}
  - {slug: staff, name: Support staff, kind: human}
edges:
  - {source: manual, target: staff}
"""


def main() -> None:
    expect.set_options(timeout=PATIENCE_MS)
    with throwaway_server() as (url, password, manage), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        visitor, staff = (browser.new_page(base_url=url, reduced_motion="reduce") for _ in range(2))
        for page in (visitor, staff):
            page.set_default_timeout(PATIENCE_MS)
        sign_in(staff, password)
        draw_chat(visitor)
        draw_team_and_agent(staff)
        draw_library(staff)
        draw_try_it(staff)
        draw_inbox(staff, visitor)
        draw_history(staff)
        draw_answer(visitor, manage)


@contextmanager
def throwaway_server() -> Iterator[tuple[str, str, Callable[..., None]]]:
    """Yields its address, the admin's password, and a function that runs a command on its data.

    It inherits no setting, so no real database is touched.
    """
    with tempfile.TemporaryDirectory() as data:
        kept = {name: os.environ[name] for name in ("PATH", "HOME") if name in os.environ}
        environment = {**kept, "HANDOFF_DATA_DIR": data, "PYTHONUNBUFFERED": "1"}
        manage_py = [sys.executable, DOCS.parent / "manage.py"]

        def manage(*arguments: str | Path) -> None:
            subprocess.run([*manage_py, *arguments], env=environment, check=True)

        command = [*manage_py, "start", "--port", "0"]
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
            try:
                url, password = announced(server, r"running at (\S+)", r"only once: (\S+)")
                yield url, password, manage
            finally:
                server.terminate()


def announced(server: subprocess.Popen, *patterns: str) -> tuple[str, ...]:
    printed = ""
    for line in server.stdout:
        printed += line
        if all(found := [re.search(pattern, printed) for pattern in patterns]):
            return tuple(match[1] for match in found)
    sys.exit(f"The server did not start.\n{printed}")


def sign_in(page: Page, password: str) -> None:
    page.goto("/admin/")
    page.get_by_label("Username").fill("admin")
    page.locator("[name=password]").fill(password)
    page.get_by_role("button", name="Log in").click()
    page.wait_for_url("**/admin/")


def draw_chat(page: Page) -> None:
    page.goto("/chat/travel/")
    for message in TRIP:
        ask(page, message)
    expect(page.locator(".chat-byline bdi")).to_have_text(["Flights", "Visas", "Food"])
    save_whole_chat(page, "chat", width=1000)


def draw_answer(page: Page, manage: Callable[..., None]) -> None:
    """The README's picture: a team whose library is this folder."""
    manage("import_knowledge", "manual", DOCS, "--base-url", "https://handoff.example/docs")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "team.yaml"
        file.write_text(MANUAL_TEAM)
        manage("import_team", file)
    page.goto("/chat/manual/")
    ask(page, "What happens when the daily budget is spent?")
    expect(page.get_by_role("link", name="Budgets")).to_be_visible()
    save_whole_chat(page, "answer", width=860)


def draw_team_and_agent(page: Page) -> None:
    open_team(page)
    save(page, "team", 800)
    page.locator(".map").get_by_role("link", name="Billing", exact=True).click()
    page.wait_for_url("**/change/")
    save(page, "agent", 1060)


def draw_library(page: Page) -> None:
    page.goto("/admin/agents_app/library/")
    with page.expect_navigation():
        page.locator("#result_list tbody a").first.click()
    page.get_by_label("Ask it a question").fill("Can I get a deleted file back?")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    save(page, "library", 800)


def draw_try_it(page: Page) -> None:
    open_team(page, "Try it")
    ask(page, "I got billed twice this month")
    ask(page, "Also, the app keeps crashing")
    expect(page.get_by_text("This should have gone to")).to_have_count(2)
    save(page, "try-it", 820)


def draw_inbox(page: Page, visitor: Page) -> None:
    page.goto("/admin/inbox/")
    visitor.goto("/chat/support/")
    ask(visitor, "Can I get a refund?")
    visitor.get_by_role("button", name="Talk to a person").click()
    expect(visitor.get_by_text("passed to our staff").first).to_be_visible()
    say(visitor, "It is invoice 1042.")
    page.get_by_role("button", name="Claim").click()
    page.get_by_placeholder("Write a reply").fill("Thank you. I have refunded invoice 1042.")
    page.get_by_role("button", name="Send reply").click()
    expect(page.locator(".chat-prose").last).to_contain_text("I have refunded")
    save(page, "inbox", 800)


def draw_history(page: Page) -> None:
    open_team(page)
    page.locator(".map").get_by_role("link", name="Billing", exact=True).click()
    examples = page.get_by_label("Example messages")
    examples.fill(examples.input_value() + "\nDo you offer a discount for charities?")
    page.get_by_role("button", name="Save", exact=True).click()
    page.get_by_role("link", name="History").click()
    page.wait_for_url("**/history/")
    save(page, "history", 465)


def open_team(page: Page, link: str = "") -> None:
    page.goto("/admin/agents_app/team/")
    for name in filter(None, ["Support desk", link]):
        with page.expect_navigation():
            page.get_by_role("link", name=name).click()


def say(page: Page, text: str) -> None:
    box = page.get_by_role("textbox", name="Message", exact=True)
    box.fill(text)
    box.press("Enter")


def ask(page: Page, text: str) -> None:
    replies = page.locator(".chat-reply[aria-busy=false]")
    before = replies.count()
    say(page, text)
    expect(replies.nth(before)).to_be_visible()
    expect(page.get_by_role("button", name="Stop")).to_be_hidden()


def save_whole_chat(page: Page, name: str, width: int) -> None:
    page.set_viewport_size({"width": width, "height": 300})
    scroller = page.get_by_role("region", name="Conversation")
    hidden = scroller.evaluate("scroller => scroller.scrollHeight - scroller.clientHeight")
    save(page, name, 300 + hidden, width)


def save(page: Page, name: str, height: int, width: int = 1280) -> None:
    page.set_viewport_size({"width": width, "height": height})
    page.mouse.move(0, 0)
    page.wait_for_timeout(500)  # for the layout to follow the new size
    picture = Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")
    path = DOCS / "images" / f"{name}.png"
    path.parent.mkdir(exist_ok=True)
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(path, optimize=True)
    print(f"{path.name}: {path.stat().st_size // 1024} KB")


if __name__ == "__main__":
    main()
