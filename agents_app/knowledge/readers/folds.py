"""Questions that fold open, and tabs. Each question becomes a heading below the one that it stands under."""

import re

from lxml import html
from lxml.html import HtmlElement

from agents_app.knowledge.readers.elements import HEADINGS, has_text, opens_parent, remove, select, words_in
from agents_app.knowledge.readers.outline import MAX_HEADING_LENGTH, QUESTION_MARKS

QUESTION_CLASS = re.compile(
    r"(?:accordion|faq|collapsible|collapse|toggle)[\w-]{0,12}(?:title|header|heading|button|question|trigger|toggle)"
    r"(?![\w-])|(?<![\w-])(?:question|elementor-tab-title)(?![\w-])",
    re.I,
)
CONTROLS = (
    ".//*[@aria-expanded or @data-toggle='collapse' or @data-bs-toggle='collapse'][not(@aria-haspopup)]"
)
NOT_A_QUESTION = re.compile(r"(?:show|read|see|view|load) (?:more|less|all)|copy|expand|share|menu|$", re.I)
RESUMED = "\ufdd2"  # marks a heading that is repeated for whatever follows a question
IDLE_HEADING = re.compile(rf"^#+ {RESUMED}.*(?:\s*\Z|\s*\n(?=#+ ))", re.M)
PERMALINK_TEXT = "¶#§🔗\u200b\uf0c1 \n\t"


def make_headings(root: HtmlElement) -> None:
    _label_tabs(root)
    for question in _questions(root):
        _fold(question)
    for element in list(root.iter(*HEADINGS, "summary")):
        mark_anchor(element)
        for line_break in element.iter("br"):
            line_break.tail = " " + (line_break.tail or "")
    _set_levels(root, None)
    for element in list(root.iter(*HEADINGS)):
        _lift_out_of_lists(element)
    remove([button for button in root.iter("button") if NOT_A_QUESTION.match(words_in(button))])


def without_idle_headings(markdown: str) -> str:
    return IDLE_HEADING.sub("", markdown).replace(RESUMED, "")


def _label_tabs(root: HtmlElement) -> None:
    """Each tab's name moves from the row of tabs to the top of its panel."""
    for names, panels in [("[role=tab]", "[role=tabpanel]"), (".tabbed-labels > label", ".tabbed-block")]:
        tabs, contents = select(root, names), select(root, panels)
        for tab, panel in zip(tabs, contents, strict=True) if len(tabs) == len(contents) else ():
            label = html.Element("p")
            label.append(html.Element("b"))
            label[0].text, label.tail, panel.text = words_in(tab), panel.text, None
            panel.insert(0, label)
            tab.clear(keep_tail=True)


def _questions(root: HtmlElement) -> list[HtmlElement]:
    """The outermost element of each question that is not in a <summary> already."""
    named = [element for element in root.xpath(".//*[@class]") if QUESTION_CLASS.search(element.get("class"))]
    terms = [term for term in root.iter("dt") if _is_topic(term)]
    found: dict[HtmlElement, None] = {}
    for element in [
        *named,
        *root.xpath(CONTROLS),
        *select(root, "button.accordion, button.collapsible"),
        *terms,
    ]:
        words = words_in(element)
        if len(words) > MAX_HEADING_LENGTH or (element.tag != "dt" and NOT_A_QUESTION.match(words)):
            continue
        while element.getparent() is not root and _is_alone(element):
            element = element.getparent()
        if not element.xpath("ancestor-or-self::summary | ancestor::p | descendant-or-self::h1"):
            found[element] = None
    questions = [element for element in found if not any(above in found for above in element.iterancestors())]
    for element in questions:
        element.tag = "summary"
    return questions


def _is_alone(element: HtmlElement) -> bool:
    after = [element, *element.itersiblings()] if opens_parent(element) else None
    return after is not None and not any(
        (e.tail or "").strip() or (e is not element and has_text(e)) for e in after
    )


def _is_topic(term: HtmlElement) -> bool:
    """A term is a heading if it has a definition, unless it only labels a field within some larger entry."""
    following = term.getnext()
    if following is None or following.tag != "dd" or not has_text(term):
        return False
    if term.get("id") or words_in(term).endswith(QUESTION_MARKS):
        return True
    is_field = words_in(term).endswith(":") or "field-list" in term.getparent().get("class", "")
    return not is_field and next(term.iterancestors("dd", "li", "td", "blockquote"), None) is None


def _fold(question: HtmlElement) -> None:
    """Wrap a question and its answer as <details>."""
    answer: list[HtmlElement] = []
    for sibling in question.itersiblings():
        if sibling.tag in ("summary", "details", "dt") or (answer and sibling.tag in HEADINGS):
            break
        answer.append(sibling)
    details = html.Element("details")
    question.addprevious(details)
    details.extend([question, *answer])


def mark_anchor(heading: HtmlElement) -> None:
    """Give it the id by which a link reaches it. A permalink beside its words names that, and is removed."""
    links = [link for link in heading.iter("a") if link.get("href", "").startswith("#")]
    permalinks = [link for link in links if not link.text_content().strip(PERMALINK_TEXT)]
    permalinks += select(heading, "a.headerlink, a.hash-link, a.anchor-link")
    names = [link.get("href", "").partition("#")[2] for link in permalinks]
    remove(permalinks)
    names += heading.xpath("@id | .//a/@id | .//a/@name | self::summary//@id")
    names += [link.get("href")[1:] for link in links if words_in(link) == words_in(heading)]
    before = heading.getprevious()
    if before is not None and not has_text(before):
        names += before.xpath("descendant-or-self::a/@id | descendant-or-self::a/@name | self::span/@id")
    section = heading
    while not any(names) and opens_parent(section) and section.getparent().tag not in ("main", "body"):
        section = section.getparent()
        names.append(section.get("id"))
    heading.set("id", next(filter(None, names), ""))


def _outline(element: HtmlElement) -> list[HtmlElement]:
    """The headings and folds within it, but not those within its folds or its own question."""
    found = []
    for child in element:
        if child.tag in HEADINGS or (child.tag == "details" and child.find("summary") is not None):
            found.append(child)
        elif len(child) and child.tag != "summary":
            found += _outline(child)
    return found


def _set_levels(element: HtmlElement, question: HtmlElement | None) -> None:
    parts = _outline(element)
    top = min((int(part.tag[1]) for part in parts if part.tag in HEADINGS), default=0)
    shift = int(question.tag[1]) + 1 - top if question is not None else 0
    current = question
    for part in parts:
        if part.tag in HEADINGS:
            part.tag, current = f"h{min(int(part.tag[1]) + shift, 6)}", part
            continue
        summary = part.find("summary")
        words = words_in(summary).strip("+−▸▾▼▶› ")
        if not words or len(words) > MAX_HEADING_LENGTH:
            continue
        level = 2 if current is None else min(int(current.tag[1]) + 1, 6)
        summary.text, summary[:] = words, []
        inner = _heading(level, words, summary.get("id"))
        _set_levels(part, inner)
        summary.tag = inner.tag
        if current is not None:
            resumed = _heading(int(current.tag[1]), RESUMED + words_in(current), current.get("id"))
            part.append(resumed)


def _heading(level: int, words: str, anchor: str | None) -> HtmlElement:
    element = html.Element(f"h{level}", id=anchor or "")
    element.text = words
    return element


def _lift_out_of_lists(heading: HtmlElement) -> None:
    """Markdown has no headings within bullets, which many sites use only to lay out their questions."""
    for element in list(heading.iterancestors("ul", "ol")):
        if element.tag == "ul" or words_in(heading).endswith(QUESTION_MARKS):
            for part in [element, *element.findall("li")]:
                part.tag = "div"
