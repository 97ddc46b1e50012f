from agents_app.knowledge.pages import File
from agents_app.knowledge.readers import read_page

SITE = "https://help.example"
URL = f"{SITE}/billing/refunds"


def read(name, source, url=URL, **fields):
    return read_page(File(name, source.encode() if isinstance(source, str) else source, url, **fields))


def blocks(page):
    return page.text.split("\n\n")
