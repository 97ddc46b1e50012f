import pytest

from tests.conversations.saved_replies.visiting import MISS, cases, starter, visit

CASES = [(team, *case) for team, listed in cases("newcomers.yaml").items() for case in listed]


def several(value):
    return tuple(value) if isinstance(value, list) else (value,)


@pytest.mark.parametrize(("team", "typed", "agents", "replies"), CASES, ids=[str(case[1]) for case in CASES])
def test_a_newcomer_reaches_the_right_agent_and_reply(with_embeddings, team, typed, agents, replies):
    heard = visit(starter(team), *several(typed))[-1]
    assert heard.agent in several(agents)
    assert heard.reply.startswith(several(replies))


def test_with_no_embeddings_most_are_still_served_and_none_is_told_something_wrong(without_embeddings):
    served = 0
    for team, typed, agents, replies in CASES:
        heard = visit(starter(team), *several(typed))[-1]
        assert heard.reply.startswith((*several(replies), MISS)), typed
        served += heard.agent in several(agents) and heard.reply.startswith(several(replies))
    assert served >= 33
