"""The two agents and the messages that both sides are given."""

AGENTS = {
    "billing": {
        "description": "Invoices, charges and refunds.",
        "examples": ["Where is my invoice?", "I was charged twice", "I want a refund", "Update my card"],
    },
    "tech": {
        "description": "Crashes, errors and signing in.",
        "examples": ["The app will crash at start", "I cannot log in", "I get an error", "It is very slow"],
    },
}
# The provider transfers when a message holds the other agent's cue.
CUES = {"billing": ("invoice", "option two"), "tech": ("crash", "option one")}
TOKENS = 200
# One of each kind that needs no model.
GUARDRAILS = [
    {"slug": "rivals", "kind": "words", "words": ["Globex", "Initech"]},
    {"slug": "cards", "kind": "personal_data", "types": ["card"], "action": "mask"},
    {"slug": "medical", "kind": "topic", "examples": ["What dose should I take?", "Is this rash serious?"]},
    {"slug": "scope", "kind": "off_topic"},
]


def prompt_of(agent):
    return f"I am {agent}. {AGENTS[agent]['description']}"


def needing_a_transfer(conversation, turn):
    """A follow-up, which the classifier leaves with the owner. Each differs, so no cache helps."""
    return f"Yes please, {'option two' if turn % 2 else 'option one'}, number {conversation}-{turn}"


def changing_the_subject(turn):
    about = "I was charged twice on my last invoice" if turn % 2 else "The app shows an error and will crash"
    return f"{about}, {turn + 2} days in a row"


def on_the_subject(turn):
    """In a long chat, vague follow-ups would add up to a guess."""
    return f"And what about invoice number {turn}?"
