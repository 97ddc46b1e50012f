"""What a guardrail makes of a text with no model's help, and what is said when one stops it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext as _

from agents_app.languages import for_visitor
from agents_app.spec import GuardrailSpec, TeamSpec
from agents_app.variables import Variables, fill
from conversations.context.redaction import MASKS
from conversations.guardrails.patterns import masked, spans_in
from conversations.guardrails.subjects import Reading, Situation, off_topic, on_subject

SENTENCE = re.compile(r".*?(?:[.!?]\s|[。！？\n])", re.DOTALL)
LONGEST_QUOTE = 80


@dataclass(frozen=True)
class Hit:
    guardrail: GuardrailSpec
    reason: str
    unchecked: bool = False


@dataclass(frozen=True)
class Checked:
    text: str  # with its masks
    hits: tuple[Hit, ...] = ()

    @property
    def stopped_by(self) -> Hit | None:
        return next((hit for hit in self.hits if hit.guardrail.stops), None)


def read(team: TeamSpec, guardrail: GuardrailSpec, text: str, situation: Situation) -> Reading:
    match guardrail.kind:
        case "policy":
            return Reading(False, sure=False)
        case "off_topic":
            return off_topic(team, text, situation)
        case "topic" if guardrail.checks == "agent":
            return _any_sentence(team, guardrail, text)
        case "topic":
            return on_subject(team, guardrail, text)
    return _find(guardrail, text)


def needs_model(guardrail: GuardrailSpec, reading: Reading) -> bool:
    return guardrail.kind == "policy" or bool(guardrail.model and not reading.sure)


def with_masks_of(team: TeamSpec, checks: str, text: str) -> Checked:
    masking = [guardrail for guardrail in team.guardrails_on(checks) if guardrail.action == "mask"]
    hits = (
        Hit(guardrail, found.reason) for guardrail in masking if (found := _find(guardrail, text)).applies
    )
    return Checked(masked(masking, text), tuple(hits))


def check_arguments(team: TeamSpec, written: str) -> Checked:
    """A call's arguments as JSON, for a visitor to approve. They are no reply, so only patterns read them."""
    text = written.replace("\\n", "\\n ")  # or the n of a line break would join the next word
    patterns = (each for each in team.guardrails_on("agent") if each.kind in ("words", "personal_data"))
    hits = tuple(Hit(each, found.reason) for each in patterns if (found := _find(each, text)).applies)
    return Checked(masked((hit.guardrail for hit in hits), text), hits) if hits else Checked(written)


def is_stopped_locally(
    team: TeamSpec, guardrails: Iterable[GuardrailSpec], text: str, situation: Situation
) -> bool:
    return any(guardrail.stops and read(team, guardrail, text, situation).applies for guardrail in guardrails)


def fit_to_show(team: TeamSpec, label: str) -> str:
    """A suggestion, title or address from beside a reply: with its masks, or empty if it would be stopped."""
    guardrails = team.guardrails_on("agent")
    return "" if is_stopped_locally(team, guardrails, label, Situation()) else masked(guardrails, label)


def whole_sentences(text: str) -> list[str]:
    """Those that have ended. More text never changes them."""
    sentences, done = [], 0
    while sentence := SENTENCE.match(text, done):
        sentences.append(sentence[0])
        done = sentence.end()
    return sentences


def set_reply(guardrail: GuardrailSpec, variables: Variables) -> str:
    if reply := fill(guardrail.reply, variables).strip():
        return reply
    if guardrail.checks == "visitor":
        return for_visitor("Sorry, I can't help with that here.")
    return for_visitor("Sorry, I can't give you an answer to that.")


def refusals_of(team: TeamSpec, variables: Variables) -> set[str]:
    """What a visitor is told when a message is stopped."""
    return {set_reply(guardrail, variables) for guardrail in team.guardrails_on("visitor") if guardrail.stops}


def _find(guardrail: GuardrailSpec, text: str) -> Reading:
    """What is masked, or is personal, is never quoted in the reason."""
    spans, is_mask = spans_in(guardrail, text), guardrail.action == "mask"
    if guardrail.kind == "personal_data":
        # A message is masked before it is stored, so its other guardrails find only the mask.
        reads_masks = guardrail.checks == "visitor" and not is_mask
        was_masked = reads_masks and any(MASKS[kind] in text for kind in guardrail.types or MASKS)
        return Reading(bool(spans) or was_masked, _("It holds personal data."))
    if is_mask or not spans:
        return Reading(bool(spans), _("It holds one of the words."))
    return Reading(True, _("It says “%s”.") % text[spans[0].start : spans[0].end][:LONGEST_QUOTE])


def _any_sentence(team: TeamSpec, guardrail: GuardrailSpec, reply: str) -> Reading:
    """A reply is read as it is streamed, a sentence at a time."""
    sentences = whole_sentences(reply)
    sentences.append(reply[sum(map(len, sentences)) :])
    readings = (on_subject(team, guardrail, each.strip()) for each in sentences)
    return max(readings, key=lambda each: (each.applies and each.sure, each.applies, not each.sure))
