from conversations.models.attachments import Attachment
from conversations.models.canned_replies import CannedReply
from conversations.models.conversations import Conversation, Event
from conversations.models.corrections import Correction
from conversations.models.guardrails import GuardrailHit
from conversations.models.jobs import Job
from conversations.models.keys import ApiKey, SeenHistory
from conversations.models.knowledge import Search, UnansweredQuestion
from conversations.models.mailboxes import Mail, Mailbox, MailboxStatus, SeenMail
from conversations.models.metrics import OpenSockets, TeamTotals
from conversations.models.presence import Presence
from conversations.models.records import CountedDay, DailySpend, Escalation, ModelCall, Receipt, Summary
from conversations.models.turns import Question, ToolRun, Turn
from conversations.models.webhooks import Delivery, Webhook

__all__ = [
    "ApiKey",
    "Attachment",
    "CannedReply",
    "Conversation",
    "Correction",
    "CountedDay",
    "DailySpend",
    "Delivery",
    "Escalation",
    "Event",
    "GuardrailHit",
    "Job",
    "Mail",
    "Mailbox",
    "MailboxStatus",
    "ModelCall",
    "OpenSockets",
    "Presence",
    "Question",
    "Receipt",
    "Search",
    "SeenHistory",
    "SeenMail",
    "Summary",
    "TeamTotals",
    "ToolRun",
    "Turn",
    "UnansweredQuestion",
    "Webhook",
]
