import pytest

from conversations.models import Conversation
from conversations.services.team_tests.from_conversation import make_test
from tests.conversations.services.team_tests.running import failures, results_of, saying
from tests.support.provider import DOWN

POLICY = {"slug": "rule", "kind": "policy", "policy": "No threats.", "model": "cheap"}


@pytest.mark.parametrize(("verdict", "status"), [("yes", "passed"), ("no", "failed"), (DOWN, "error")])
def test_a_policy_whose_model_is_down_is_an_error(server, make_team, provider, verdict, status):
    provider.say(verdict, model="cheap")
    (result,) = results_of(make_team("front", guardrails=[POLICY], tests=[saying(guardrail="rule")]))
    assert result.status == status


def test_a_test_made_from_a_stopped_message_notices_when_the_guardrail_goes(start_chat):
    cards = {"slug": "cards", "kind": "personal_data", "action": "mask"}
    chat = start_chat("front", guardrails=[cards, {"slug": "rivals", "kind": "words", "words": ["Globex"]}])
    chat.send("My card is 4111 1111 1111 1111")
    chat.send("Is Globex cheaper?")
    team = make_test(Conversation.objects.get(), None).team
    assert results_of(team)[0].status == "passed"

    team.guardrails.get(slug="rivals").delete()

    assert failures(results_of(team)[0]) == [(2, "guardrail", "rivals", "")]
