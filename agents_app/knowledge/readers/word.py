"""Word documents, whose styles say what is a title, a heading or a list."""

import mammoth
from django.utils.translation import gettext as _

from agents_app.knowledge.pages import File, Page, Unreadable
from agents_app.knowledge.readers.archives import xml_parts
from agents_app.knowledge.readers.conversion import parse, to_markdown
from agents_app.knowledge.readers.elements import remove, select, words_in
from agents_app.knowledge.readers.limits import MAX_UNPACKED_WORD_MEGABYTES
from agents_app.knowledge.readers.names import absolute, title_from_name

STYLES = "\n".join(
    [
        "p[style-name='Title'] => p.title:fresh",
        "p[style-name^='toc'] => !",
        "p[style-name='List Bullet'] => ul > li:fresh",
        "p[style-name='List Number'] => ol > li:fresh",
        "p[style-name='Source Code'] => pre:separator('\\n')",
        "p[style-name='HTML Preformatted'] => pre:separator('\\n')",
    ]
)


def read(file: File) -> Page:
    try:
        document = xml_parts(file.data, MAX_UNPACKED_WORD_MEGABYTES)
        html = mammoth.convert_to_html(
            document, style_map=STYLES, include_embedded_style_map=False, convert_image=lambda image: []
        ).value
    except Unreadable:
        raise
    except Exception as error:  # a damaged document fails in zip, zlib, XML or mammoth, each in its own way
        raise Unreadable(_("This is not a readable Word document. Save it again as .docx.")) from error
    root = parse(html)
    titles = select(root, "p.title")[:1]
    remove(titles + select(root, "a[href^='#footnote-ref'], a[href^='#endnote-ref']"))
    for element in select(root, "[id]"):
        del element.attrib["id"]  # a bookmark is no anchor that a browser could open
    text = to_markdown(root, lambda href: "" if href.startswith("#") else absolute(file.url, href))
    sections = len(select(root, "h1"))
    return Page(words_in(titles[0]) if titles else title_from_name(file) if sections > 1 else "", text)
