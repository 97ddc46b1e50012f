"""The form fields by which pages come in. Each says its limits."""

from typing import Any

from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from agents_app.addresses import MAX_URL_LENGTH, holds_login, is_web_address
from agents_app.knowledge.crawling import MAX_PAGES
from agents_app.knowledge.readers import MAX_FILE_MEGABYTES

MAX_FILES: int = settings.DATA_UPLOAD_MAX_NUMBER_FILES
MAX_UPLOAD_MEGABYTES = 30  # with the form around them, within what the server takes in one request


class AddressField(forms.CharField):
    """A web address, typed with or without https://."""

    def __init__(self, **kwargs: Any) -> None:
        attrs = {"placeholder": "https://help.example.com/", "inputmode": "url", "spellcheck": "false"}
        super().__init__(max_length=MAX_URL_LENGTH, widget=forms.TextInput(attrs), **kwargs)

    def clean(self, value: Any) -> str:
        typed: str = super().clean(value)
        address = typed if not typed or "://" in typed else f"https://{typed}"
        if address and not is_web_address(address):
            raise ValidationError(_("This is not a web address. Copy it from your browser's address bar."))
        if holds_login(address):
            raise ValidationError(_("The address cannot hold a user name or a password."))
        return address


class SiteField(AddressField):
    def __init__(self, **kwargs: Any) -> None:
        limits = gettext_lazy(
            "Its first page, or its sitemap. Public pages under that address are read, up to {:,} of them."
        )
        super().__init__(help_text=format_lazy(limits, MAX_PAGES), **kwargs)


class FilesInput(forms.FileInput):
    allow_multiple_selected = True

    def get_context(self, name: str, value: Any, attrs: Any) -> dict[str, Any]:
        """The server cuts off a request that is too large, so libraries.js checks before it is sent."""
        limits = {
            "data-max-bytes": MAX_UPLOAD_MEGABYTES << 20,
            "data-max-files": MAX_FILES,
            "data-too-large": _("That is more than %d MB. Send it in parts, or leave pictures out.")
            % MAX_UPLOAD_MEGABYTES,
            "data-too-many": _("That is more than {:,} files. Put them in a zip.").format(MAX_FILES),
        }
        return super().get_context(name, value, {**(attrs or {}), **limits})


class FilesField(forms.FileField):
    """Gives each file's name and content. One that is empty is named later, and the rest go in."""

    widget = FilesInput

    def __init__(self, **kwargs: Any) -> None:
        limits = gettext_lazy(
            "PDF, Word, Markdown, HTML, text, CSV or Excel, or a zip of them, whose folders become sections. "
            "Up to {:,} files and {} MB at a time, and {} MB for one document."
        )
        help_text = format_lazy(limits, MAX_FILES, MAX_UPLOAD_MEGABYTES, MAX_FILE_MEGABYTES)
        super().__init__(allow_empty_file=True, help_text=help_text, **kwargs)

    def clean(self, data: Any, initial: Any = None) -> list[tuple[str, bytes]]:
        clean_one = super().clean
        return [(file.name, file.read()) for file in map(clean_one, data or [None]) if file]
