"""What a team's first desk of people starts with."""

from django.utils.translation import gettext_lazy as _

ASKING_FOR_A_PERSON = _(
    "I want to talk to a person\nCan I speak to a human?\nLet me speak to someone\nA real person, not a bot\n"
    "Put me through to your staff\nlive agent please\nGet me a manager\nHuman, please"
)
