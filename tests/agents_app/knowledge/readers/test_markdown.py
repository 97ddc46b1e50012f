import re

import pytest

from tests.agents_app.knowledge.readers.reading import SITE, URL, blocks, read

ARTICLE = """\
---
title: "Refunds: the rules"
category: [Billing, Money]
---
# Refunds: the rules

We refund within 30 days.
## **Timing** {#when}

```sh
# not a heading


Q: nor is <b>this</b> [a link](x.md)?
```

Can I get `cash`?
---------------
No.

### Can I get cash? ###
Still no.
"""


@pytest.mark.parametrize(
    "source", [ARTICLE, "\ufeff" + ARTICLE.replace("\n", "\r\n"), ARTICLE.encode("utf-16")]
)
def test_headings_get_anchors_and_code_is_untouched(source):
    page = read("a.md", source)
    assert (page.title, page.url, page.breadcrumbs) == ("Refunds: the rules", URL, ("Billing",))
    assert page.text == (
        "We refund within 30 days.\n\n## Timing {#when}\n\n"
        "```sh\n# not a heading\n\n\nQ: nor is <b>this</b> [a link](x.md)?\n```\n\n"
        "## Can I get cash? {#can-i-get-cash}\n\nNo.\n\n### Can I get cash? {#can-i-get-cash-1}\n\nStill no."
    )


DOCUSAURUS = """\
---
sidebar_position: 2
---
import Tabs from '@theme/Tabs';
import {
  Price,
} from '@site/src/Price';

export const Tag = ({children}) => (
  <span style={{color: 'red'}}>{children}</span>
);

# Install

{/* ask Legal */}
<!-- and Finance -->
<div className="hero" style={{margin: {top: 1}}}>
  <img src={require('./a.png').default} alt="A screen" />
  It is **free**.{' '}<Price plan="basic" onClick={() => go(1 > 0)} />
</div>

![Diagram](./b.png)

:::tip Before you start
Have <your key> and `<Tabs>` ready.
:::

<Tabs groupId="os">
  <TabItem value="mac" label="macOS">

    1. Run this:

       ```js
       import x from 'y';
       ```
    2. Read <Link to="/faq">the FAQ</Link>.

  </TabItem>
</Tabs>
"""


def test_mdx_leaves_only_what_a_reader_of_the_site_sees():
    page = read("install.md", DOCUSAURUS)
    assert page.title == "Install"
    assert blocks(page) == [
        "It is **free**.",
        "**Before you start**",
        "Have <your key> and `<Tabs>` ready.",
        "**macOS**",
        "1. Run this:",
        f"   ```js\n   import x from 'y';\n   ```\n2. Read [the FAQ]({SITE}/faq).",
    ]


@pytest.mark.parametrize(
    "folded",
    [
        "<details>\n<summary><b>Can I pay later?</b></summary>\nYes, *soon*.\n\n# By card\nAny.\n</details>",
        '<Accordion title="Can I pay later?">\n    Yes, *soon*.\n    ## By card\n    Any.\n</Accordion>',
        '??? question "Can I pay later?"\n\n    Yes, *soon*.\n\n    ## By card\n    Any.',
    ],
)
def test_a_folded_question_is_a_heading_and_what_follows_is_not_its_answer(folded):
    assert blocks(read("a.md", f"## Paying\n\n{folded}\n\nAsk us.")) == [
        "## Paying {#paying}",
        "### Can I pay later?",
        "Yes, *soon*.",
        "#### By card {#by-card}",
        "Any.",
        "## Paying {#paying}",
        "Ask us.",
    ]


@pytest.mark.parametrize(
    ("name", "url", "href", "expected"),
    [
        ("billing/refunds.md", URL, "tax.md#rates", f"{SITE}/billing/tax#rates"),
        ("billing/refunds.md", URL, "tax#rates", f"{SITE}/billing/tax#rates"),
        ("billing/refunds.md", URL, "../setup/README.md", f"{SITE}/setup/"),
        ("billing/refunds.md", URL, "index.mdx", f"{SITE}/billing/"),
        ("billing/refunds.md", URL, "#timing", f"{URL}#timing"),
        ("billing/refunds.md", URL, "<price list (new).pdf>", f"{SITE}/billing/price%20list%20%28new%29.pdf"),
        ("billing/index.md", f"{SITE}/billing", "./tax.md", f"{SITE}/billing/tax"),
        ("billing/index.md", f"{SITE}/billing/", "tax", f"{SITE}/billing/tax"),
        ("a.md", f"{SITE}/a.md", "b.md", f"{SITE}/b.md"),
        ("a.md", "", "https://code.example/README.md", "https://code.example/README.md"),
        ("a.md", "", "tax.md", ""),
        ("a.md", URL, "javascript:go", ""),
    ],
)
def test_a_link_works_from_a_chat_or_is_only_text(name, url, href, expected):
    for source in (f"See [tax]({href}).", f"See [tax][1].\n\n[1]: {href}"):
        assert read(name, source, url).text == (f"See [tax]({expected})." if expected else "See tax.")


@pytest.mark.parametrize(("slug", "expected"), [("money-back", "/billing/money-back"), ("/back", "/back")])
def test_a_slug_moves_the_page(slug, expected):
    page = read("billing/refunds.md", f"---\nslug: {slug}\n---\nText", folders=("billing",))
    assert page.url == SITE + expected


PROSE = """If a <b and c> d, pay $5 * 3 or <your price>.

    An indented <i>line</i>, <!-- kept -->.

import duties from 'abroad'

7. Seventh
9. Ninth

[1]: Smith
The <script> tag and {braces} stay."""


def test_prose_that_is_sent_as_markdown_loses_no_words():
    fields = {"content_type": "text/markdown", "title": "Given"}
    page = read("line-1", PROSE, **fields)
    assert (page.title, page.text) == ("Given", PROSE)
    rewritten = read("line-1", PROSE + "<br>", **fields)
    assert re.findall(r"\w+", rewritten.text) == re.findall(r"\w+", PROSE)


def test_labelled_and_bold_questions_are_headings():
    source = "## Plans\n**Q: Is it free?**\n**A:** Yes.\n\n**Can I leave?**\nAny time.\n\n**Mind this**"
    assert blocks(read("a.md", source)) == [
        "## Plans {#plans}",
        *("### Is it free?", "Yes.", "### Can I leave?", "Any time.", "**Mind this**"),
    ]
