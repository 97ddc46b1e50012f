"""A message with two requests: once the owner has answered the first, the turn goes on to the second."""

from conversations.services.event_log import EventLog
from conversations.services.pipeline.facts import gather_facts, leave_asking_to_model, transfer_or_ask
from conversations.services.pipeline.run import TurnRun
from conversations.state import HandoffRequest, Progress

# They quote nothing, since a remark is not masked as the message is.
FOR_THE_FIRST = (
    "This message has two requests. Answer only the one that is your subject, and say nothing of the other: "
    "a colleague answers it right after you."
)
FOR_THE_SECOND = "This message has two requests, and the other has been answered. Answer only what is left."


def finish_request(run: TurnRun, log: EventLog) -> None:
    """The owner has answered, which ends the turn unless a second request waits."""
    progress, turn = run.progress, run.turn
    second, progress.second_request = progress.second_request, None
    if second is None:
        return run.finish(log)
    progress.request, progress.of_owner.has_searched = second.text, False
    progress.first_answer, progress.first_sources = turn.reply, turn.sources
    handoff = HandoffRequest(second.path, second.trigger, turn.routing["reason"], decided_by="router")
    if run.owner_is_guided and (missing := gather_facts(run, handoff)):  # it can be held to the transfer
        return leave_asking_to_model(run, handoff, missing, sure=True)
    return transfer_or_ask(run, log, handoff)


def remarks_on_requests(progress: Progress) -> list[str]:
    return [FOR_THE_FIRST] if progress.second_request else [FOR_THE_SECOND] if progress.first_answer else []
