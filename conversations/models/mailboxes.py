from typing import Any

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from agents_app.models import Team
from agents_app.models.deletion import DeletedUnderLock
from agents_app.models.fields import EncryptedTextField
from conversations.models.conversations import Conversation


class Mailbox(DeletedUnderLock):
    """An address at which a team is written to: read over IMAP, and answered over SMTP."""

    class Security(models.TextChoices):
        TLS = "tls", _("TLS")
        STARTTLS = "starttls", _("STARTTLS")
        NONE = "none", _("None")

    class Replies(models.TextChoices):
        DRAFT = "draft", _("Wait in the inbox as drafts")
        AT_ONCE = "at_once", _("Are sent at once")

    team = models.ForeignKey(Team, models.CASCADE, related_name="mailboxes", verbose_name=_("team"))
    address = models.EmailField(_("address"), unique=True)
    replies = models.CharField(_("agents' replies"), max_length=8, choices=Replies, default=Replies.DRAFT)
    enabled = models.BooleanField(_("switched on"), default=True)

    username = models.CharField(_("user name"), max_length=254, blank=True)  # blank: the address
    password = EncryptedTextField(editable=False)
    imap_host = models.CharField(_("IMAP server"), max_length=253)
    imap_port = models.PositiveIntegerField(_("port"), default=993)
    imap_security = models.CharField(_("encryption"), max_length=8, choices=Security, default=Security.TLS)
    folder = models.CharField(_("folder"), max_length=200, default="INBOX")
    smtp_host = models.CharField(_("SMTP server"), max_length=253)
    smtp_port = models.PositiveIntegerField(_("port"), default=587)
    smtp_security = models.CharField(
        _("encryption"), max_length=8, choices=Security, default=Security.STARTTLS
    )
    smtp_username = models.CharField(_("user name for sending"), max_length=254, blank=True)
    smtp_password = EncryptedTextField(editable=False)  # blank: the same as for reading

    created_at = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        verbose_name_plural = _("mailboxes")

    def __str__(self) -> str:
        return self.address

    def save(self, *args: Any, **kwargs: Any) -> None:
        super().save(*args, **kwargs)
        MailboxStatus.objects.get_or_create(mailbox=self)


class MailboxStatus(models.Model):
    """What the jobs know of a mailbox. It is a row of its own, so that saving the form undoes none of it."""

    mailbox = models.OneToOneField(Mailbox, models.CASCADE, primary_key=True, related_name="status")
    numbering = models.TextField(blank=True)  # the server, login, folder and UIDVALIDITY of `last_uid`
    last_uid = models.PositiveBigIntegerField(default=0)
    read_at = models.DateTimeField(null=True)  # when it was last read to its end
    read_fault = models.TextField(blank=True)
    sent_at = models.DateTimeField(null=True)  # when its SMTP server last took a mail, or a test's login
    send_fault = models.TextField(blank=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.mailbox)


class SeenMail(models.Model):
    """That a mail has been dealt with. It names nobody, and outlasts erasure so that none comes back."""

    class Outcome(models.TextChoices):
        TAKEN = "taken", _("Taken into conversations")
        AUTOMATIC = "automatic", _("Automatic replies and notifications")
        BOUNCE = "bounce", _("Bounces")
        LIST = "list", _("From lists, or marked as spam")
        OWN = "own", _("From one of your own mailboxes")
        UNREADABLE = "unreadable", _("Damaged, or with no address to answer")

    mailbox = models.ForeignKey(Mailbox, models.CASCADE, related_name="seen_mail", db_index=False)
    digest = models.CharField(max_length=64)
    outcome = models.CharField(max_length=16, choices=Outcome)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["mailbox", "digest"], name="each_mail_once")]

    def __str__(self) -> str:
        return self.digest[:8]


class Mail(models.Model):
    """One mail of a conversation's thread, to or from its visitor."""

    class Status(models.TextChoices):
        RECEIVED = "received"
        DRAFT = "draft"
        QUEUED = "queued"
        SENT = "sent"
        FAILED = "failed"

    class Hold(models.TextChoices):
        REVIEW = "review", _("This mailbox holds agents' replies for staff to send.")
        LIMIT = "limit", _("This address has had many automatic replies, so it may be a robot.")
        NO_REPLY = "no_reply", _("The agent could not finish a reply.")

    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="mails")
    mailbox = models.ForeignKey(Mailbox, models.SET_NULL, null=True, related_name="+")
    status = models.CharField(max_length=8, choices=Status, db_index=True)
    address = models.EmailField(db_index=True)  # the visitor's, in lower case
    message_id = models.CharField(max_length=255, blank=True, db_index=True)
    references = models.JSONField(default=list)  # the ids of the mails before it in its thread
    subject = models.TextField(blank=True)
    # The rest is for mail to the visitor. The text of theirs is in the conversation's log.
    text = models.TextField(blank=True)  # Markdown
    seqs = models.JSONField(default=list)  # of the agents' messages that it holds
    hold = models.CharField(max_length=8, choices=Hold, blank=True)  # why it is a draft
    sent_by = models.CharField(max_length=200, blank=True)  # a member of staff; blank if it is automatic
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.status} {self.message_id}"
