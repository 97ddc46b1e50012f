import re

import pytest

from tests.agents_app.knowledge.readers.reading import SITE, URL, blocks, read

BODY = '<p>We refund\n  in <a href="../terms">30&nbsp;days</a>.<img src="x.png" alt="Chart"></p>'
COOKIES = '<div class="cookie-banner"><p>We use cookies.</p><button>Accept</button></div>'
SITES = {
    "zendesk": f"""<title>Refunds – Acme</title><a class="skip-navigation" href="#main">Skip</a>
        <header class="header"><a href="/hc/en-us">Acme</a></header><main role="main"><nav class="sub-nav">
        <ol class="breadcrumbs"><li><a href="/hc/en-us">Acme Help</a></li>
        <li><a href="/hc/en-us/categories/1">Billing</a></li></ol></nav>
        <aside class="article-sidebar">Articles in this section</aside><article class="article">
        <header class="article-header"><h1 class="article-title">Refunds</h1>
        <div class="article-author">Sam, 2 years ago</div><button>Follow</button></header>
        <section class="article-info"><div class="article-body">{BODY}</div></section>
        <footer><div class="article-votes">Was this article helpful?</div></footer></article></main>""",
    "intercom": f"""<title>Refunds | Acme Help Center</title><main><header><a href="/en/">Acme</a>
        <form><input placeholder="Search"></form></header><section><div aria-label="Breadcrumb">
        <a href="/en/">All Collections</a><a href="/en/collections/1">Billing</a><div>Refunds</div></div>
        <div class="article"><header class="text-2xl">Refunds</header><div>Updated a week ago</div>
        <div class="article_body"><article><div class="intercom-interblocks-paragraph">{BODY}</div>
        <section class="related_articles"><a href="/en/articles/2">Tax</a></section></article></div></div>
        <div class="intercom-reaction-picker">Did this answer your question?</div></section></main>""",
    "docusaurus": f"""<title>Refunds | Acme</title><nav class="navbar">Docs</nav><div class="main-wrapper">
        <aside class="theme-doc-sidebar-container">Tax</aside><main><article><nav aria-label="Breadcrumbs">
        <ul class="breadcrumbs"><li><a href="/"><svg></svg></a></li><li><span>Billing</span></li>
        <li><span>Refunds</span></li></ul></nav>
        <div class="tocCollapsible"><button>On this page</button></div>
        <div class="theme-doc-markdown markdown"><header><h1>Refunds</h1></header>{BODY}</div>
        <footer>Edit this page</footer></article><nav class="pagination-nav">Next</nav></main></div>""",
    "mkdocs": f"""<title>Refunds - Acme</title><header class="md-header">Acme</header><main class="md-main">
        <div class="md-sidebar">Tax</div><nav class="md-path"><ol><li><a href="..">Home</a></li>
        <li><a href=".">Billing</a></li></ol></nav><article class="md-content__inner md-typeset">
        <a class="md-content__button" href="/edit">Edit</a>
        <h1 id="refunds">Refunds<a class="headerlink" href="#refunds">¶</a></h1>{BODY}
        <form class="md-feedback"><legend>Was this page helpful?</legend></form></article></main>""",
    "wordpress": f"""<title>Refunds &#8211; Acme</title><body class="page has-sidebar"><div id="page">
        <header id="masthead"><h1 class="site-title"><a href="/">Acme</a></h1></header><p id="breadcrumbs">
        <a href="{SITE}/">Start here</a> » <a href="/billing/">Billing</a> » Refunds</p><article>
        <header class="entry-header"><h1 class="entry-title">Refunds</h1></header><div class="entry-content">
        {BODY}<div class="sharedaddy"><h3>Share this:</h3></div></div></article>
        <div id="comments">Nice post</div></div>{COOKIES}""",
    "yelp": f"""<title>Refunds</title><main><header><div class="trails" role="navigation"><div class="trail">
        <a class="trail" href="/">Help</a> » <a class="trail" href="billing.html">Billing</a> »</div></div>
        </header><article><h1>Refunds</h1><div class="contents pagewide">{BODY}</div>
        <section><h2>Taxes</h2><div class="contents pagewide"><a href="tax.html">Tax</a></div></section>
        </article></main>""",
    "handmade": f"""<title>Refunds :: Acme</title><header><h1>Acme</h1></header>
        <div id="nav"><a href="/">Home</a></div>
        <div class="breadcrumb"><a href="/billing">Billing</a></div><div class="with-sidebar">
        <h1>Refunds</h1><script>track()</script>{BODY}</div>
        <div><span>Was this helpful?</span><button>Yes</button><button>No</button></div>
        {COOKIES}<footer>© Acme</footer>""",
}


@pytest.mark.parametrize("site", SITES)
def test_a_page_loses_what_its_site_puts_around_it(site):
    page = read("refunds.html", f"<!doctype html><html>{SITES[site]}</html>")
    assert (page.title, page.breadcrumbs) == ("Refunds", ("Billing",))
    assert page.text == f"We refund in [30 days]({SITE}/terms)."


@pytest.mark.parametrize(
    "part",
    [
        '<h2 id="content">Site content</h2><p>It is kept.</p>',
        '<section id="content"><h2>Content</h2><p>It is kept.</p></section>',
        *(f'<div class="{name} wide"><p>It is kept.</p></div>' for name in ("toc", "contents", "related")),
    ],
)
def test_text_is_not_lost_to_a_name_that_other_sites_use_for_their_layout(part):
    found = blocks(read("a.html", f"<h1>Pages</h1><p>First.</p>{part}"))
    assert (found[0], found[-1]) == ("First.", "It is kept.")


FOLDS = {
    "details": "<details><summary>{}</summary>{}</details>",
    "terms": "<dl><dt>{}</dt><dd>{}</dd></dl>",
    "hidden": "<h3>{}</h3><div hidden>{}</div>",
    "bootstrap": '<div><h2 class="accordion-header"><button aria-expanded="false">{}</button></h2>'
    '<div class="collapse" aria-hidden="true" style="display:none">{}</div></div>',
    "list": '<ul><li><div class="faq-question"><span>{}</span><i>+</i></div><div>{}</div></li></ul>',
    "flat": '<button class="accordion">{}</button><div class="panel">{}</div>',
    "labelled": "<p><b>Q:</b> {}</p>{}",
}


@pytest.mark.parametrize("fold", FOLDS)
def test_every_question_is_a_heading_above_its_answer(fold):
    entries = [("Can I pay later?", "<p>Within 30 days.</p>"), ("Why no mail?", "<p>Try these:</p>")]
    html = "<h2>Paying</h2>" + "".join(FOLDS[fold].format(*entry) for entry in entries) + "<h2>Tax</h2>None."
    assert blocks(read("a.html", html)) == [
        *("## Paying", "### Can I pay later?", "Within 30 days."),
        *("### Why no mail?", "Try these:", "## Tax", "None."),
    ]


def test_subheadings_stay_below_their_question():
    html = "<h2>Alerts</h2><details id=none><summary>Why none?</summary>"
    html += "<h2>For iOS</h2>Allow them.</details>"
    assert blocks(read("a.html", html)) == [
        "## Alerts",
        "### Why none? {#none}",
        "#### For iOS",
        "Allow them.",
    ]


@pytest.mark.parametrize(
    "html",
    [
        '<h2 id="sharing">Sharing</h2>',
        '<h2><a name="sharing"></a>Sharing</h2>',
        '<a id="sharing"></a><h2>Sharing</h2>',
        '<h2><a href="#sharing">Sharing</a></h2>',
        '<h2>Sharing<a class="hash-link" href="#sharing">\u200b</a></h2>',
        '<section id="sharing"><h2>Sharing <a href="#sharing">¶</a></h2></section>',
        '<div id="sharing"><div><h2>Sharing</h2></div></div>',
    ],
)
def test_a_heading_keeps_its_anchor(html):
    page = read("a.html", f"<main><p>All about files.</p>{html}<p>Press Share.</p></main>")
    assert blocks(page) == ["All about files.", "## Sharing {#sharing}", "Press Share."]


def test_tables_code_lists_and_tabs_are_kept():
    html = """<table><tr><td>Plan</td><td>Price</td></tr><tr><td rowspan=2>Gold</td><td>$9 | month</td></tr>
        <tr><td>$99</td></tr></table>
        <ul role=tablist><li role=tab>Linux</li></ul><div role=tabpanel hidden>
        <pre class="language-sh"><code><span># one</span><br><span>  ls *</span><br></code></pre>
        <button>Copy</button></div>
        <ol start=3><li>Go <a href="javascript:go()">on</a></ol><p># of seats</p>"""
    assert blocks(read("a.html", html)) == [
        "| Plan | Price |\n| --- | --- |\n| Gold | $9 \\| month |\n| Gold | $99 |",
        *("**Linux**", "```sh\n# one\n  ls *\n```", "3. Go on", "\\# of seats"),
    ]


def test_cells_and_items_out_of_place_are_still_read():
    page = read("a.html", "<td colspan=x>Gold</td><ol><span><li>Silver</li></span></ol>")
    assert re.findall(r"\w+", page.text) == ["Gold", "Silver"]


def test_the_canonical_link_stands_in_for_a_missing_address():
    html = f'<link rel="canonical" href="{URL}"><p><a href="tax">Tax</a></p>'
    page = read("a.html", html, url="")
    assert (page.url, page.text) == (URL, f"[Tax]({SITE}/billing/tax)")
    assert read("a.html", html, url=f"{SITE}/a").url == f"{SITE}/a"


def test_a_declared_charset_is_honoured():
    meta = '<meta http-equiv=Content-Type content="text/html; charset=windows-1252">'
    text = "<p class=MsoNormal>It’s €5 at the café<o:p></o:p></p>"
    assert read("a.htm", (meta + text).encode("cp1252")).text == "It’s €5 at the café"
    served = read(URL, "<p>Возврат</p>".encode("koi8-r"), content_type="text/html; charset=KOI8-R")
    assert served.text == "Возврат"
