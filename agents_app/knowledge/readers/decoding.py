"""Bytes as text, in the encoding that they declare, or else UTF-8. Nothing is guessed."""

from email.message import Message

import webencodings
from django.utils.translation import gettext as _

from agents_app.knowledge.pages import File, Unreadable


def text_of(file: File, declared: str | None = None) -> str:
    header = Message()
    header["Content-Type"] = file.content_type
    return decode(file.data, header.get_content_charset() or declared or "").replace("\xa0", " ")


def decode(data: bytes, charset: str = "") -> str:
    try:
        text: str = webencodings.decode(data, webencodings.lookup(charset) or "utf-8", "strict")[0]
    except UnicodeDecodeError as error:
        cause = _("Line {} is not {} text. Save the file as UTF-8 (for a spreadsheet, “CSV UTF-8”).")
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Unreadable(cause.format(line, charset.upper() or "UTF-8")) from None
    if "\x00" in text:
        raise Unreadable(_("The file holds NUL characters, so it is not plain text. Save it as UTF-8."))
    return text.replace("\r\n", "\n").replace("\r", "\n")
