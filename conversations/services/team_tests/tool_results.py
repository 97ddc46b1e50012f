"""What a test's conversation gets in place of a tool's answer."""

from agents_app.models import TeamTestResult
from agents_app.tools.invocations import Outcome


def scripted_outcome(result_id: int, name: str) -> Outcome:
    result = TeamTestResult.objects.filter(pk=result_id).first()
    answers = result.spec.tool_results if result else {}
    if name not in answers:
        return Outcome(False, f"The request failed: this test has no result for {name}.")
    return Outcome(True, answers[name])
