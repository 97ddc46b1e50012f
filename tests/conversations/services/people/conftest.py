import pytest

from tests.conversations.services.people.helpers import DESK, Operator
from tests.support.provider import Call


@pytest.fixture
def chat(start_chat):
    """A conversation with Triage, which has an edge to the desk. Billing has no edges."""
    return start_chat("triage", "billing", DESK, edges=["triage>staff"])


@pytest.fixture
def dana(server):
    return Operator(server, "Dana")


@pytest.fixture
def omar(server):
    return Operator(server, "Omar")


@pytest.fixture
def refund(start_chat, provider, shop):
    """A conversation whose turn waits for staff to approve a refund, and that turn."""
    tool = {
        "slug": "refund",
        "description": "Refund an order.",
        "method": "POST",
        "url": shop.url + "/s3cret/refunds",
        "parameters": {"order_id": "The order number"},
        "variables": ["customer"],
        "approval": "staff",
    }
    billing = {"slug": "billing", "tools": ["refund"]}
    chat = start_chat(billing, DESK, tools=[tool], variables={"customer": "c-9"})
    provider.say(Call("refund", {"order_id": "A-17\u202e"}))
    return chat, chat.send("Refund my order")
