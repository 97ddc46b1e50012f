import pytest

from tests.support.chat import Chat

AGENTS = [
    {"slug": "front", "name": "Front desk"},
    {"slug": "billing", "name": "Billing", "keywords": ["invoice"], "examples": ["I was charged twice"]},
    {"slug": "tech", "name": "Tech", "keywords": ["crash"], "examples": ["The app will not start"]},
    {"slug": "people", "name": "Our people", "kind": "human", "keywords": ["human"]},
]
EDGES = ["front>billing", "front>tech", "front>people", "billing>tech", "billing>front", "tech>billing"]


@pytest.fixture
def shop(make_team):
    """Makes a team whose keywords route, and whose agents settle the rest by the provider's script."""

    def make(**settings):
        return make_team(*AGENTS, **{"name": "Shop", "edges": EDGES, "router": {"mode": "model"}, **settings})

    return make


@pytest.fixture
def visit(server, key):
    """Holds a conversation with a team, through the real server."""

    def hold(team, *messages, **body):
        chat = Chat.start(server, team.slug, key, **body)
        for message in messages:
            chat.send(message)
        return chat

    return hold
