"""Mail as customers' programs send it."""

from email import policy
from email.message import EmailMessage
from email.utils import make_msgid

ZOE = "zoe@example.com"


def mail(
    text="Where is my parcel?", *, subject="My order", sender=ZOE, to=None, html=None, files=(), **headers
):
    """`to` is the mail that it answers. A header's name has _ for -."""
    message = EmailMessage(policy.SMTP)
    thread = {"In_Reply_To": to["Message-ID"]} if to else {}
    if to:
        thread |= {"References": f"{to.get('References', '')} {to['Message-ID']}", "Subject": to["Subject"]}
    usual = {"From": f"Zoë <{sender}>", "Subject": subject, "Message_ID": make_msgid(domain="example.com")}
    for name, value in (usual | thread | headers).items():
        if value is not None:
            message[name.replace("_", "-")] = value
    if text is None:
        message.set_content(html, subtype="html")
    else:
        message.set_content(text, cte="quoted-printable")
        if html:
            message.add_alternative(html, subtype="html")
    for name, data in files:
        message.add_attachment(data, "application", "octet-stream", filename=name)
    return message.as_bytes()


def bounce(message_id, action="failed"):
    return f"""\
Return-Path: <>
From: MAILER-DAEMON@mx.example.com (Mail Delivery System)
Subject: Undelivered Mail Returned to Sender
Message-ID: {make_msgid(domain="example.com")}
Content-Type: multipart/report; report-type=delivery-status; boundary="b"

--b
Content-Type: text/plain

Your message could not be delivered.
--b
Content-Type: message/delivery-status

Reporting-MTA: dns; mx.example.com

Final-Recipient: rfc822; {ZOE}
Action: {action}
Status: 5.2.2
Diagnostic-Code: smtp; 552 Mailbox
    is full

--b
Content-Type: text/rfc822-headers

Message-ID: {message_id}

--b--
""".replace("\n", "\r\n").encode()
