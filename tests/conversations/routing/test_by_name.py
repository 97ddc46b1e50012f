"""Asking for an agent by name."""

import pytest

from conversations.routing.router import RouterInput, decide
from tests.conversations.routing.teams import BILLING, TECH, TRIAGE, team_of

pytestmark = pytest.mark.usefixtures("without_embeddings")

AGENTS = TRIAGE, {**BILLING, "name": "Maya", "keywords": ["invoice"]}, {**TECH, "name": "Technical team"}
TEAM = team_of(*AGENTS, {"slug": "visas", "name": "签证"}, router={"mode": "model"})


@pytest.mark.parametrize(
    ("text", "slug"),
    [
        ("Can I talk to Maya?", "billing"),
        ("MAYA, please", "billing"),
        ("the billing department", "billing"),
        ("I'd like to speak with someone in billing about last month", "billing"),
        ("No, not Maya. Put me through to tech support", "tech"),
        ("transfer me to technical about my invoice", "tech"),
        ("Je voudrais parler à Maya", "billing"),
        ("Quiero hablar con Maya, por favor", "billing"),
        ("Vull parlar amb la Maya", "billing"),
        ("Kann ich mit Maya sprechen?", "billing"),
        ("תעביר אותי לMaya", "billing"),
        ("请帮我转到签证部门", "visas"),
        ("Maya said that it would work", None),
        ("I don't want to talk to Maya", None),
        ("I tried to speak to billing", None),
        ("How do I talk to the billing API?", None),
        ("Can I talk to Mayalin?", None),
        ("不要转到签证部门", None),
        ("Let me talk to Maya. Or let me talk to tech.", None),
    ],
)
def test_asking_for_an_agent_reaches_it_and_a_mention_does_not(text, slug):
    assert decide(TEAM, RouterInput(text, "triage")).target == slug


def test_a_name_overrides_the_cooldown_but_not_the_graph():
    asking = RouterInput("Put me back to Maya", "tech", in_cooldown=frozenset({"billing"}))
    decision = decide(team_of(*AGENTS), asking)
    assert (decision.target, decision.trigger, decision.sure) == ("billing", "keyword", True)
    assert decide(team_of(*AGENTS, edges=["tech>triage"]), asking).target != "billing"
