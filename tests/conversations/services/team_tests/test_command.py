import json

import pytest
from lxml import etree

from agents_app.teams.revisions import record_edit
from tests.conversations.services.team_tests.running import command, saying

pytestmark = pytest.mark.slow

HOSTILE = "]]> <b a='&'> \x1b[2J\x0b\ufffe end"


def test_repeats_are_counted_and_junit_holds_whatever_a_model_wrote(make_team, provider, tmp_path):
    tests = [saying(name="Steady", lacks=["no"]), saying(name='Flaky <"&>', contains=["yes"])]
    make_team("front", tests=tests)
    provider.say("Hi", "yes", "Hi", HOSTILE)

    code, output, _errors = command("desk", "--repeat", 2, "--junit", tmp_path / "tests.xml")

    assert code == 1
    assert "1 of 2 passed every time" in output
    assert "(passed 1 of 2)" in output
    assert "Step 1, expected contains: yes\n" in output
    assert "\x1b" not in output
    suite = etree.parse(tmp_path / "tests.xml").find("testsuite")
    assert (suite.get("tests"), suite.get("failures"), suite.get("errors")) == ("2", "1", "0")
    assert "]]> <b a='&'>" in suite.xpath("testcase[@name=$name]/failure", name='Flaky <"&>')[0].text


def test_the_draft_is_tested_on_request(make_team, provider):
    team = make_team("front", review=True, tests=[saying(contains=["Edited"])])
    team.agents.update(system_prompt="Edited")
    record_edit(team, None)
    provider.respond = lambda request: "Edited" if "Edited" in request.system else "Old"

    code, output, errors = command("desk", "--draft", "--json")

    assert code == 0, errors
    report = json.loads(output)
    assert (report["version"], report["passed"], report["total"], report["model_calls"]) == (None, 1, 1, 1)


def test_a_team_with_no_tests_does_not_pass(make_team):
    make_team("front")
    code, _output, errors = command("desk")
    assert code == 1
    assert "has no tests" in errors
