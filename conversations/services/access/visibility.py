"""The allow-list: all that a visitor is shown, on every channel. What is not named stays hidden.

Events name their visible fields where they are defined, in `conversations.events`.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from agents_app.languages import for_visitor, override_visitor_language
from agents_app.spec import TeamSpec
from conversations.events import VISIBLE_FIELDS
from conversations.models import Conversation, Turn
from conversations.services.access import Caller
from conversations.services.people.escalation import options_for
from conversations.services.representations import Json, conversation_as_json, turn_as_json
from conversations.services.teams import current_team

EVERY_FRAME = ("type", "seq", "at", "turn_id")
FRAME_FIELDS = {
    **VISIBLE_FIELDS,
    "ready": ("last_seq",),
    "delta": ("message", "offset", "text", "author", "author_name"),
}
TURN_FIELDS = ("id", "status", "reply", "sources", "merged_into", "retryable", "latency_ms")
CONVERSATION_FIELDS = (
    "id",
    "team",
    "status",
    "language",
    "message_count",
    "last_seq",
    "options",
    "email",
    "rating",
    "created_at",
    "updated_at",
)


@dataclass(frozen=True)
class Audience:
    team: TeamSpec
    full: bool
    language: str = ""

    @classmethod
    def of(cls, caller: Caller | None, conversation: Conversation) -> "Audience":
        full = caller is not None and not caller.is_visitor
        return cls(current_team(conversation), full, conversation.language)

    def conversation(self, conversation: Conversation) -> Json:
        data = {
            **conversation_as_json(conversation, self.team),
            "options": options_for(conversation, self.team),
            "email": conversation.visitor_email,
        }
        if self.full:
            return data
        if not conversation.address_is_current:
            data["email"] = ""
        if self.team.show_agents:
            return _only(data, (*CONVERSATION_FIELDS, "owner", "owner_name"))
        return {**_only(data, CONVERSATION_FIELDS), "owner_name": self.team.label}

    def turn(self, turn: Turn) -> Json:
        return turn_as_json(turn) if self.full else self._turn(turn_as_json(turn))

    def frame(self, frame: Json) -> Json | None:
        """An event or delta as this audience may see it, if at all."""
        if self.full:
            return frame
        kind = frame["type"]
        if kind not in FRAME_FIELDS or frame.get("consultation"):
            return None
        shown = _only(frame, (*EVERY_FRAME, *FRAME_FIELDS[kind]))
        if "turn" in shown:
            shown["turn"] = self._turn(shown["turn"])
        if kind == "question":
            shown.update(self._question(shown))
        if not self.team.show_agents:
            if "handoff" in (kind, shown.get("about")):
                return None
            if kind == "delta" or shown.get("role") == "agent":
                shown.update(author=self.team.slug, author_name=self.team.label)
        return shown

    def _turn(self, turn: Json) -> Json:
        shown = _only(turn, TURN_FIELDS)
        shown["question"] = turn["question"] and self._question(turn["question"])
        shown["error"] = turn["error"] and _only(turn["error"], ("code", "detail"))
        if self.team.show_agents:
            shown["owner"] = turn["owner"]
            shown["handoffs"] = [_only(hop, ("source", "target")) for hop in turn["handoffs"]]
        return shown

    def _question(self, question: Json) -> Json:
        shown = _only(question, FRAME_FIELDS["question"])
        if question["approver"] != "visitor":
            with override_visitor_language(self.language):
                shown["text"] = for_visitor("A member of staff needs to approve this first.")
        return shown


def _only(data: Json, fields: Iterable[str]) -> Json:
    return {field: data[field] for field in fields if field in data}
