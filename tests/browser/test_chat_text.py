"""How text from visitors and models is drawn."""

import pytest
from playwright.sync_api import expect

from tests.support.chat_page import ChatPage, other_site
from tests.support.node import node_module

RICH = """# Plan

3. **Bold** and `code`, see [the docs](https://docs.example/a?b=1&c=2).

```python
print("<b>" + "a very long line " * 20, "a very long line, a very long line, a very long line")
```

| Name | Price |
|---|--:|
| Tea<br>hot | 4 |

مرحبا بالعالم
"""


@pytest.fixture
def chat(page, make_team):
    make_team("front", public=True)
    return ChatPage.open(page)


def test_markdown_is_drawn_and_code_can_be_copied(page, chat, provider):
    provider.say(RICH)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    reply = chat.ask("שלום **עולם**")
    expect(reply.get_by_role("heading")).to_have_text("Plan")
    expect(reply.locator("ol[start='3'] strong")).to_have_text("Bold")
    expect(reply.get_by_role("link")).to_have_attribute("href", "https://docs.example/a?b=1&c=2")
    expect(reply.get_by_role("cell", name="Tea hot")).to_be_visible()
    expect(reply.get_by_role("cell", name="4")).to_have_css("text-align", "right")
    expect(reply.get_by_text("مرحبا")).to_have_css("direction", "rtl")
    expect(chat.own).to_have_text("שלום **עולם**")
    expect(chat.own).to_have_css("direction", "rtl")

    expect(reply.locator(".hljs-string").first).to_have_text('"<b>"')
    chat.button("Copy").click()
    expect(chat.button("Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == RICH.splitlines()[5]


def test_bold_that_ends_in_chinese_punctuation_is_bold(chat, provider):
    provider.say("**注意：**签证需要五天，**（加急）**三天。`**否：**是`")
    expect(chat.ask("签证").locator("strong")).to_have_text(["注意：", "（加急）"])


def test_no_text_runs_as_html_or_loads_anything(page, make_team, provider):
    with other_site() as (origin, _):
        html = f'<img src="{origin}/a.png" onerror="window.ran=1"></script><script>window.ran=1</script>'
        links = ["javascript:window.ran=1", "JaVa&#x53;cript:window.ran=1", "data:text/html,x", "/admin/"]
        text = "\n\n".join(
            [html, f"![chart]({origin}/b.png)", *(f"[a]({link})" for link in links), f"```html\n{html}\n```"]
        )
        make_team(
            {"slug": "front", "name": html},
            public=True,
            chat={"title": html, "greeting": text, "suggestions": [html]},
        )
        provider.say(text)
        requested = []
        page.on("request", lambda request: requested.append(request.url))
        page.goto("/")
        expect(page.get_by_role("link", name=html)).to_be_visible()
        chat = ChatPage.open(page)
        reply = chat.ask(html)
        expect(reply.locator(".hljs-tag").first).to_be_visible()

    expect(chat.own).to_have_text(html)
    expect(reply.locator("p").first).to_have_text(html)
    expect(page.locator(".chat :is(img, script)")).to_have_count(0)
    assert all(
        href.startswith(origin) for href in reply.locator("a").evaluate_all("all => all.map(a => a.href)")
    )
    expect(reply.get_by_role("link", name="chart")).to_be_visible()
    assert page.evaluate("window.ran") is None
    assert not [url for url in requested if url.startswith(origin)]


@pytest.mark.parametrize(("scheme", "colour"), [("light", "#facc15"), ("dark", "#0a1f44")])
def test_on_a_phone_it_fits_and_passes_an_accessibility_audit(page, make_team, provider, scheme, colour):
    axe = node_module("axe-core/axe.min.js").read_text()

    def violations():
        page.evaluate(axe)
        found = page.evaluate("axe.run()")["violations"]
        return [(rule["id"], node["html"]) for rule in found for node in rule["nodes"]]

    make_team({"slug": "front", "examples": ["Who are you?"]}, public=True, chat={"colour": colour})
    provider.say(RICH)
    page.set_viewport_size({"width": 320, "height": 900})
    page.emulate_media(color_scheme=scheme)
    page.goto("/")
    assert violations() == []
    chat = ChatPage.open(page)
    chat.ask("x" * 100)
    assert violations() == []
    for element in [page.locator("html"), page.get_by_role("region", name="Conversation")]:
        assert element.evaluate("element => element.scrollWidth") <= 320
    expect(chat.button("Send")).to_be_in_viewport(ratio=1)


def test_visitors_see_what_a_guardrail_hid_of_their_message(page, make_team):
    make_team("front", public=True, guardrails=[{"slug": "cards", "kind": "personal_data", "action": "mask"}])
    chat = ChatPage.open(page)
    chat.ask("My card is 4242 4242 4242 4242.")
    expect(chat.own).to_have_text("My card is [card hidden].")
