"""What MDX and site generators add to Markdown, rewritten as Markdown and HTML.

A "<" is common in prose, as in "<your key>", so a tag counts as one only if it is closed or plainly HTML.
"""

import re
import textwrap
from html import escape

_BRACES = r"\{[^{}]*+\}"
for _depth in range(5):
    _BRACES = rf"\{{(?:[^{{}}]++|{_BRACES})*+\}}"
_VALUE = rf"\"[^\"]*+\"|'[^']*+'|{_BRACES}|[^\s\"'<>{{]++"
ATTRIBUTE = re.compile(rf"([\w:@.-]++)(?:=({_VALUE}))?")
TAG = re.compile(
    rf"(?<!\\)<(?P<end>/)?(?P<name>[A-Za-z][\w.-]*+)"
    rf"(?P<attributes>(?:\s++(?:[\w:@.-]++(?:=(?:{_VALUE}))?|{_BRACES}))*+)\s*+(?P<empty>/)?>"
)
TAG_OR_BRACKET = re.compile(rf"(?<!\]\()(?<!\]: )(?:{TAG.pattern}|(?<!\\)<(?!https?://|mailto:|[\w.+-]++@))")
END_TAG = re.compile(r"</([\w.-]+)\s*>")
BLOCKS = {
    *("article", "aside", "blockquote", "center", "dd", "details", "div", "dl", "dt"),
    *("figcaption", "figure", "footer", "h1", "h2", "h3", "h4", "h5", "h6"),
    *("header", "hr", "li", "main", "ol", "p", "section", "summary", "table"),
    *("tbody", "td", "tfoot", "th", "thead", "tr", "ul"),
}
HTML = BLOCKS | {
    *("a", "abbr", "audio", "b", "br", "button", "caption", "cite", "code"),
    *("col", "colgroup", "del", "em", "font", "head", "i", "iframe", "img"),
    *("input", "ins", "kbd", "label", "link", "mark", "meta", "picture", "pre"),
    *("s", "samp", "script", "small", "source", "span", "strong", "style", "sub"),
    *("sup", "svg", "title", "tt", "u", "var", "video"),
}
GAP = "\ufdd3"  # marks where a block starts or ends
NEVER_CLOSED = ("a", "col", "img", "input", "link", "meta", "source")
FOLDING = ("Accordion", "AccordionItem", "Collapse", "Collapsible", "Details", "Expandable", "FAQItem")
LABELS = ("question", "title", "summary", "label", "header")

COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->|\{/\*(?! ?#)(?:(?!\{/\*).)*?\*/\}", re.S)
STATEMENT = re.compile(
    r"^import (?:[\w\s{},*$]{1,1000}? from )?['\"][^'\"\n]+['\"];? *$"
    r"|^export (?:const|let|default|function|\{).*(?:\n+[ \t})\]].*)*+",
    re.M,
)
COMPONENT = re.compile(r"</[A-Z][a-z]|<[A-Z][a-z][^<>]*/>|=\{")
EXPRESSION = re.compile(r"\{(['\"])([^{}'\"\n]*)\1\}|\{(?:props|frontMatter)\.[\w.]+\}")
ADMONITION = re.compile(
    r"^([ \t]*):{3,}+ ?(?:\{?([a-zA-Z-]+)\}?(?:\[(.*)\]|[ \t]+(.*))?(?:\{.*\})?)? *$", re.M
)
INDENTED_ADMONITION = re.compile(
    r"^( *)(!!!|\?\?\?\+?|===) (?=[\w\"])([\w -]*+)(?:\"(.*)\")? *$((?:\n+\1(?: {4}|\t).*)*+)", re.M
)
ALERT = re.compile(r"^( *> *)\[!(NOTE|TIP|IMPORTANT|WARNING|CAUTION)\]", re.M)
GITBOOK_TAG = re.compile(
    r"^ *\{% (?:end)?(?:hint|tabs?|code|content-ref|embed|stepper|step)\b(?: title=\"([^\"\n]*)\")?.*%\} *$",
    re.M,
)


def without_extensions(text: str, is_mdx: bool) -> str:
    """Comments and scripts go. An admonition keeps its text, under its name in bold."""
    text = COMMENT.sub("", text)
    if is_mdx or COMPONENT.search(text) or STATEMENT.match(text.lstrip()) or "'@site/" in text:
        text = EXPRESSION.sub(lambda found: found[2] or "", STATEMENT.sub("", text))
    if ":::" in text:
        text = ADMONITION.sub(lambda m: _label(m[1], m[3] or m[4] or (m[2] or "").capitalize()), text)
    text = ALERT.sub(lambda found: f"{found[1]}**{found[2].capitalize()}**", text)
    text = GITBOOK_TAG.sub(lambda found: _label("", found[1] or ""), text)
    return INDENTED_ADMONITION.sub(_unindented, text)


def _label(margin: str, words: str) -> str:
    return f"\n{margin}**{words.strip()}**\n" if words.strip() else ""


def _unindented(found: re.Match[str]) -> str:
    margin, marks, kind, title, body = found.groups("")
    body = textwrap.indent(textwrap.dedent(body), margin)
    if len(margin) < 20:
        body = INDENTED_ADMONITION.sub(_unindented, body)
    if marks.startswith("?") and title:
        return f"\n{margin}<details><summary>{title}</summary>\n{body}\n\n{margin}</details>\n"
    return _label(margin, title or kind.capitalize()) + body


def has_tags(text: str) -> bool:
    closed = set(END_TAG.findall(text))
    return any(_is_markup(tag, closed) for tag in TAG.finditer(text))


def without_tags(text: str) -> str:
    closed = set(END_TAG.findall(text))
    return TAG.sub(lambda tag: "" if _is_markup(tag, closed) else tag[0], text)


def with_html_tags(text: str) -> str:
    """Components become HTML or give way to their content, and any other "<" becomes text."""
    closed = set(END_TAG.findall(text))

    def rewrite(tag: re.Match[str]) -> str:
        if not tag["name"] or not _is_markup(tag, closed):
            return tag[0].replace("<", "&lt;")
        before = text[max(tag.start() - 80, 0) : tag.start()].rpartition("\n")[2].strip()
        if _is_html(tag["name"]):
            return _html(tag, "" if before.startswith("|") else GAP)
        return _component(tag, "" if before else GAP)

    # Markdown within a block of HTML is read only after a blank line, and from the margin.
    parts = (part.partition("\n") for part in TAG_OR_BRACKET.sub(rewrite, text).split(GAP))
    return "\n\n".join(f"{first.lstrip()}\n{textwrap.dedent(rest)}" for first, _, rest in parts)


def _is_html(name: str) -> bool:
    return name in HTML or (name.isupper() and name.lower() in HTML)


def _is_markup(tag: re.Match[str], closed: set[str]) -> bool:
    name = tag["name"]
    if not _is_html(name):
        return name[0].isupper() and not name.isupper() and bool(tag["empty"] or name in closed)
    stands_alone = name.lower() in ("br", "hr") or (name.lower() in NEVER_CLOSED and "=" in tag["attributes"])
    return bool(name in closed or tag["empty"] or stands_alone)


def _attributes(tag: re.Match[str]) -> dict[str, str]:
    """Those whose values are text, rather than JavaScript."""
    pairs = ((name, value.strip("{}")) for name, value in ATTRIBUTE.findall(tag["attributes"]))
    return {name: value[1:-1] for name, value in pairs if value[:1] in ("'", '"')}


def _html(tag: re.Match[str], gap: str) -> str:
    name = tag["name"].lower()
    attributes = {"class" if key == "className" else key: value for key, value in _attributes(tag).items()}
    listed = "".join(f' {key}="{value.replace(chr(34), "&quot;")}"' for key, value in attributes.items())
    html = f"</{name}>" if tag["end"] else f"<{name}{listed}>"
    if tag["empty"] and name != "br":
        html += f"</{name}>"
    return f"{gap}{html}{gap}" if name in BLOCKS else html


def _component(tag: re.Match[str], gap: str) -> str:
    attributes = _attributes(tag)
    label = next((attributes[name] for name in LABELS if name in attributes), "")
    href = attributes.get("href") or attributes.get("to", "")
    if tag["name"] == "Link":
        return "</a>" if tag["end"] else f'<a href="{escape(href)}">'
    if tag["name"] in FOLDING and not tag["empty"]:
        opening = f"<details><summary>{escape(label)}</summary>" if label else "<details>"
        return GAP + ("</details>" if tag["end"] else opening) + GAP
    if label and href:
        label = f'<a href="{escape(href)}">{label}</a>'
    return f"{gap}<b>{label}</b> {gap}" if label else gap
