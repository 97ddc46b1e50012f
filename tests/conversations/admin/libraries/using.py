"""The pages of libraries, used as a person uses them."""

from contextlib import suppress
from io import BytesIO
from urllib.parse import urljoin
from zipfile import ZipFile

from django.core.files.uploadedfile import SimpleUploadedFile

from agents_app.knowledge.pages import Unreadable
from agents_app.knowledge.syncing import sync
from agents_app.models import Source
from tests.agents_app.admin.editing import soup, values_of
from tests.conversations.admin.reading import opened, words

MARKUP = "<img src=x>"


def url(library, page=""):
    return f"/admin/libraries/{library.pk}/{page}"


def link(element, text):
    return next(each["href"] for each in element.select("a") if words(each).startswith(text))


def form_with(page, button):
    return next(each for each in page.select("button") if words(each) == button).find_parent("form")


def send(client, address, button, /, **typed):
    """Presses the button, and follows where that leads."""
    form = form_with(opened(client, address), button)
    values = {name: value for name, value in (values_of(form) | typed).items() if value is not None}
    return client.post(urljoin(address, form.get("action", "")), values, follow=True)


def said(response):
    return words(soup(response).select_one("#main"))


def upload(name, text):
    return SimpleUploadedFile(name, text if isinstance(text, bytes) else text.encode())


def zipped(name, pages):
    with ZipFile(data := BytesIO(), "w") as archive:
        for path, text in pages.items():
            archive.writestr(path, text)
    return upload(name, data.getvalue())


def read_what_waits():
    """What a server's job would do."""
    for source in Source.objects.filter(status=Source.Status.WAITING):
        with suppress(Unreadable):
            sync(source)
