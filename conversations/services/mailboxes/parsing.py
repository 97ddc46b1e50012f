"""Reads a mail's bytes: who wrote, in which thread, what they said, and whether it is a person at all."""

import hashlib
import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from email import message_from_bytes, policy
from email.message import EmailMessage
from mimetypes import guess_extension

import webencodings
from bs4 import BeautifulSoup
from markdownify import MarkdownConverter

from agents_app.addresses import is_plain_email
from agents_app.text import storable
from conversations.models import SeenMail
from conversations.services.mailboxes.quoting import own_words

logger = logging.getLogger(__name__)

MAX_BODY_CHARACTERS = 100_000
MAX_HTML_CHARACTERS = 1_000_000
MAX_SUBJECT_LENGTH = 300
MAX_REFERENCES = 20
MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,250}>")
FORWARDED = re.compile(r"\s*(?:fwd?|tr|rv|wg|转发|轉寄|הועבר)\s?[:：]", re.IGNORECASE)
MAIL_SYSTEM = re.compile(r"(?:mailer-daemon|postmaster)@")
NO_REPLY = re.compile(r"(?:.*[-_.+])?(?:no|do[-_.]?not)[-_.]?reply(?:[-_.+].*)?@")

Outcome = SeenMail.Outcome


@dataclass(frozen=True)
class IncomingMail:
    digest: str  # the same for a mail that is delivered twice
    outcome: str  # what is to become of it
    sender: str = ""  # where a reply would go. Anyone can write any address there
    message_id: str = ""
    references: list[str] = field(default_factory=list)  # oldest first
    subject: str = ""
    text: str = ""
    files: list[tuple[str, bytes]] = field(default_factory=list)
    failure: str = ""  # of a bounce: why the mail that it refers to was not delivered


def parse(raw: bytes) -> IncomingMail:
    try:
        return _read(message_from_bytes(raw, policy=policy.default))
    except Exception as error:  # parsers raise all kinds, and one mail must not hold up those behind it
        logger.warning("A mail could not be read: %s", type(error).__name__)
        return IncomingMail(hashlib.sha256(raw).hexdigest(), Outcome.UNREADABLE)


def _read(mail: EmailMessage) -> IncomingMail:
    sender = _address(mail, "Reply-To") or _address(mail, "From")
    subject = " ".join(_header(mail, "Subject").split())[:MAX_SUBJECT_LENGTH]
    body, files = _body(mail), _files(mail)
    identity = [*(_raw(mail, name) for name in ("Message-ID", "Date")), sender, subject, body, len(files)]
    digest = hashlib.sha256(ascii(identity).encode()).hexdigest()
    outcome = _outcome(mail, sender)
    if outcome == Outcome.BOUNCE:
        returned = MESSAGE_ID.findall(" ".join(map(_returned_id, mail.walk())))
        return IncomingMail(digest, outcome, references=returned[:MAX_REFERENCES], failure=_failure(mail))
    if outcome != Outcome.TAKEN:
        return IncomingMail(digest, outcome)
    references = MESSAGE_ID.findall(f"{_raw(mail, 'References')} {_raw(mail, 'In-Reply-To')}")
    return IncomingMail(
        digest,
        outcome,
        sender,
        message_id=next(iter(MESSAGE_ID.findall(_raw(mail, "Message-ID"))), ""),
        references=list(dict.fromkeys(references))[-MAX_REFERENCES:],
        subject=subject,
        text=body.strip() if FORWARDED.match(subject) else own_words(body),
        files=files,
    )


def _outcome(mail: EmailMessage, sender: str) -> str:
    """RFC 3834 names some of these marks. The others are what mail systems send in practice."""
    precedence = _raw(mail, "Precedence").lower()
    if mail.get_content_type() == "multipart/report" or MAIL_SYSTEM.match(_raw_sender(mail)):
        return Outcome.BOUNCE
    if (
        _raw(mail, "Auto-Submitted").lower().partition(";")[0].strip() not in ("", "no")
        or _raw(mail, "Return-Path") == "<>"
        or precedence == "auto_reply"
        or any(name in mail for name in ("X-Autoreply", "X-Autorespond"))
        or NO_REPLY.match(sender)
    ):
        return Outcome.AUTOMATIC
    if (
        precedence in ("bulk", "list", "junk")
        or any(name in mail for name in ("List-Id", "List-Unsubscribe", "List-Post"))
        or _raw(mail, "X-Spam-Flag").lower() == "yes"
    ):
        return Outcome.LIST
    return Outcome.TAKEN if sender else Outcome.UNREADABLE


def _raw(mail: EmailMessage, name: str) -> str:
    """A header as it was written. Python's parser of ids drops what it finds irregular, or raises."""
    return next((value.strip() for key, value in mail.raw_items() if key.lower() == name.lower()), "")


def _raw_sender(mail: EmailMessage) -> str:
    """A mail system's address often has no domain that would pass as one."""
    return _raw(mail, "From").rpartition("<")[2].lower()


def _header(mail: EmailMessage, name: str) -> str:
    return storable(str(mail.get(name, "")))


def _address(mail: EmailMessage, name: str) -> str:
    addresses = [each.addr_spec.lower() for each in getattr(mail[name], "addresses", ())]
    return next(filter(is_plain_email, addresses), "")


def _body(mail: EmailMessage) -> str:
    text = "\n\n".join(_texts(mail))[:MAX_BODY_CHARACTERS]
    return storable(re.sub("\r\n?", "\n", text).replace("\xa0", " ").replace("\u202f", " "))


def _texts(part: EmailMessage) -> Iterator[str]:
    """Apple Mail cuts the text into several parts, around the pictures in it."""
    if part.get_content_type() == "multipart/alternative":
        versions = ("\n\n".join(_texts(version)) for version in _children(part))
        yield next(filter(str.strip, versions), "")  # the plainest comes first
    elif part.get_content_maintype() == "multipart":
        for child in _children(part):
            yield from _texts(child)
    elif _is_body(part):
        yield _from_html(_decoded(part)) if part.get_content_subtype() == "html" else _decoded(part)


def _files(mail: EmailMessage) -> list[tuple[str, bytes]]:
    """Attachments come before pictures in the text, many of which are logos."""
    parts = [part for part in _leaves(mail) if not _is_body(part)]
    return [_file(part) for part in sorted(parts, key=lambda part: not part.is_attachment())]


def _file(part: EmailMessage) -> tuple[str, bytes]:
    if part.get_content_type() == "message/rfc822":
        [inner] = _children(part, enclosed=True)
        headers = "".join(f"{name}: {_header(inner, name)}\n" for name in ("From", "Date", "Subject"))
        return "attached-mail.txt", f"{headers}\n{_body(inner)}".encode()
    name = part.get_filename() or f"attachment{guess_extension(part.get_content_type()) or ''}"
    return storable(name), _content(part)


def _leaves(part: EmailMessage) -> Iterator[EmailMessage]:
    if part.get_content_maintype() != "multipart":
        yield part
    for child in _children(part):
        yield from _leaves(child)


def _children(part: EmailMessage, *, enclosed: bool = False) -> list[EmailMessage]:
    has_parts = part.is_multipart() and (enclosed or part.get_content_maintype() == "multipart")
    return list(part.get_payload()) if has_parts else []  # type: ignore[arg-type]


def _is_body(part: EmailMessage) -> bool:
    is_text = part.get_content_type() in ("text/plain", "text/html")
    return is_text and not part.is_attachment() and not part.get_filename()


def _content(part: EmailMessage) -> bytes:
    content = part.get_payload(decode=True)
    return content if isinstance(content, bytes) else b""


def _decoded(part: EmailMessage) -> str:
    """Charsets are read as browsers read them: "gb2312" means GBK, and "iso-8859-8-i" is known."""
    encoding = webencodings.lookup(part.get_content_charset() or "")
    is_stated = encoding and part.get_content_charset() != "us-ascii"
    return str(webencodings.decode(_content(part), encoding if is_stated else "utf-8")[0])


def _from_html(html: str) -> str:
    page = BeautifulSoup(html[:MAX_HTML_CHARACTERS], "lxml")
    for unseen in page.select("head, style, script, .gmail_signature, .gmail_signature_prefix, #Signature"):
        unseen.extract()
    converter = MarkdownConverter(
        strip=["img", "b", "strong", "i", "em", "hr"], escape_asterisks=False, escape_underscores=False
    )
    return re.sub(r"  $", "", converter.convert_soup(page), flags=re.MULTILINE)  # Markdown's line breaks


def _returned_id(part: EmailMessage) -> str:
    if part.get_content_type() == "text/rfc822-headers":
        part = message_from_bytes(_content(part), policy=policy.default)
    return f"{_raw(part, 'Message-ID')} {_raw(part, 'In-Reply-To')}"


def _failure(bounce: EmailMessage) -> str:
    """Empty for a report that only says that a mail is late, or was read."""
    for part in bounce.walk():
        if _raw(part, "Action").lower() == "failed":
            cause = _raw(part, "Diagnostic-Code").removeprefix("smtp;") or _raw(part, "Status") or "failed"
            return storable(" ".join(cause.split()))[:300]
    return ""
