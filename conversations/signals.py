"""Django signals for the events that webhooks carry. docs/integrations.md describes them.

Each is sent with `conversation` and `event`, once its transaction has committed.
"""

from django.dispatch import Signal

handed_off = Signal()
escalated = Signal()
turn_ended = Signal()
guardrail_acted = Signal()
