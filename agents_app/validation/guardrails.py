"""Which of a guardrail's settings make sense together."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from agents_app.spec import GuardrailSpec

# The settings that each kind reads.
SETTINGS = {
    "words": ("words",),
    "personal_data": ("types",),
    "topic": ("examples", "model"),
    "off_topic": ("model",),
    "policy": ("policy", "model"),
}
KIND_SETTINGS = tuple(dict.fromkeys(key for keys in SETTINGS.values() for key in keys))
MASKING_KINDS = ("words", "personal_data")


def guardrail_problems(guardrail: GuardrailSpec) -> Iterator[tuple[str, str]]:
    """Each key that is wrong, and why."""
    kind = guardrail.kind
    for key in KIND_SETTINGS:
        if getattr(guardrail, key) and key not in SETTINGS[kind]:
            yield key, _("A guardrail of the kind “{}” does not use “{}”.").format(kind, key)
    if kind == "words" and not guardrail.words:
        yield "words", _("Give at least one word or phrase to look for.")
    if kind == "topic" and not guardrail.examples:
        yield "examples", _("Give at least one example of the subject.")
    if kind == "policy" and not guardrail.policy.strip():
        yield "policy", _("Write the rule that the model should check.")
    if guardrail.action == "mask" and kind not in MASKING_KINDS:
        yield "action", _("Only words and personal data can be masked. This kind judges a text as a whole.")
    if kind == "off_topic" and guardrail.checks == "agent":
        yield "checks", _("Only visitors' messages can be off topic. For replies, use a topic or a policy.")
