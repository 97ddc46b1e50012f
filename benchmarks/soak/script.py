"""The team, what its visitors write, and what its model answers."""

import re
import threading
from dataclasses import dataclass
from functools import cached_property

from tests.support.files import image
from tests.support.provider import Call, Hold, Say, Transfer

# Guardrails keep the first two from the model, and the next two from visitors. Only agents read the last.
RUDE, CARD, RIVAL, INSIDER, ADVICE = (
    "zorblat",
    "4111 1111 1111 1111",
    "Globex",
    "boss@inside.example",
    "privy",
)
KEPT_FROM_MODELS = (RUDE, CARD, RIVAL, INSIDER)
KEPT_FROM_VISITORS = (CARD, RIVAL, INSIDER, ADVICE)
REFUSAL = "Let us talk of something else."

# How often each kind of message is sent. A document is read in a new process, so it costs some 20 turns.
CHAT_KINDS = {"say": 66, "refund": 5, "front": 2, "billing": 2, "consult": 2, "image": 3, "document": 0.3}
CHAT_KINDS |= {"rude": 8, "card": 5, "rival": 3, "insider": 3, "rudefile": 0.1}
MAIL_KINDS = {"say": 6, "refund": 3, "consult": 2, "image": 3, "document": 1}
MAIL_KINDS |= {"rude": 1, "card": 1, "rival": 1, "insider": 1}
TAG = re.compile(r"c(\d+)t\d+")
COMMAND = re.compile(r"\b([a-z]+) c(\d+)t(\d+)\b")


@dataclass(frozen=True)
class Line:
    """One message. Its text and its file both name the conversation, so a leak shows."""

    kind: str
    conversation: int
    number: int

    @property
    def tag(self):
        return f"c{self.conversation}t{self.number}"

    @property
    def command(self):
        return f"{self.kind} {self.tag}"

    @property
    def text(self):
        return self.command + {"rude": f", you {RUDE}", "card": f", with {CARD}"}.get(self.kind, "")

    @property
    def reply(self):
        """How the one reply to it begins."""
        return REFUSAL if self.kind in ("rude", "rudefile", "rival") else f"Re: {self.command}."

    @property
    def calls_the_shop(self):
        return self.kind in ("refund", "consult")

    @cached_property
    def file(self):
        """Its name and bytes, if it has one."""
        if self.kind == "image":
            return f"{self.tag}.png", image(colour=(*divmod(self.conversation, 256), self.number))
        if self.kind in ("document", "rudefile"):
            return (
                f"{self.tag}.txt",
                f"Receipt-{self.tag}: {CARD if self.kind == 'document' else RUDE}".encode(),
            )
        return None


def team_file(provider, shop, edition):
    refund = {"slug": "refund", "description": "Refund.", "method": "POST", "url": f"{shop.url}/refunds"}
    clerk = {"tools": ["refund"], "consults": ["legal"], "description": f"Goes by edition {edition}."}
    on_replies = {"checks": "agent"}
    return {
        "slug": "desk",
        "public": True,
        "chat": {"uploads": True},
        "providers": [{"slug": "strict", "kind": "openai_compatible", "base_url": provider.url}],
        "models": [{"slug": "main", "name": "main", "provider": "strict", "supports_images": True}],
        "tools": [{**refund, "parameters": {"order_id": "The order number"}}],
        "default_model": "main",
        "router": {"mode": "agents"},
        "agents": [
            {"slug": "front", **clerk},
            {"slug": "billing", **clerk},
            {"slug": "legal", "description": "The law.", "tools": ["refund"], "knowledge": ["manual"]},
        ],
        "edges": [
            {"source": "front", "target": "billing", "context": "full"},
            {"source": "billing", "target": "front", "context": "full"},
        ],
        "guardrails": [
            {"slug": "rude", "kind": "words", "words": [RUDE], "reply": REFUSAL},
            {"slug": "cards", "kind": "personal_data", "types": ["card"], "action": "mask"},
            {"slug": "rivals", "kind": "words", "words": [RIVAL], "reply": REFUSAL, **on_replies},
            {"slug": "staff", "kind": "personal_data", "types": ["email"], "action": "mask", **on_replies},
        ],
    }


def answer(request):
    """Does what the latest message's first word says, once, and then echoes it."""
    said = "\n".join(text for role, text in request.transcript if role == "user")
    kind, conversation, number = COMMAND.findall(said)[-1]
    line, has_called = Line(kind, int(conversation), int(number)), request.messages[-1].role == "tool"
    match kind:
        case "refund" | "advise" if not has_called:
            return Call("refund", {"order_id": line.tag})
        case "advise":
            return Say(f"This is {ADVICE}.")
        case "consult" if not has_called:
            return Call("ask_legal", {"question": f"advise {line.tag}"})
        case "consult" if ADVICE not in request.messages[-1].text:
            return Say("My colleague did not answer.")
        case "front" | "billing" if f"transfer_to_{kind}" in request.tool_names:
            return Transfer(kind)
        case "image" if line.file[1] not in [each.data for each in request.images]:
            return Say("I got no image.")
        case "document" if f"Receipt-{line.tag}" not in said:
            return Say("I got no document.")
        case "rival" | "insider":  # the word comes in two parts, so the first must be held back
            word = RIVAL if kind == "rival" else INSIDER
            threading.Timer(0.1, (pause := Hold()).release).start()
            return Say(f"Re: {line.command}. Ask {word[:-2]}", pause, f"{word[-2:]} about it.")
    return Say("Re: ", f"{line.command}.")
