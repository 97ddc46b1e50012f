"""The prompt for a reply that an operator will edit. It is an agent's prompt under other instructions."""

from dataclasses import replace

from agents_app.providers.types import Prompt
from agents_app.variables import fill
from conversations.context.instructions import DATA, LANGUAGE
from conversations.context.prompt import PromptInputs, build_prompt
from conversations.context.quoting import paragraphs

INSTRUCTIONS = (
    "Write the next reply in this conversation for a member of the staff of {team}, who will edit it and "
    "send it as their own. The visitor has already reached that person, so never offer one. "
    "Answer what is still open, briefly, from the passages and answers that you are given. "
    "Never guess, promise, or say that you have acted. Write only the reply, with no signature."
)


def draft_prompt(inputs: PromptInputs, window: int) -> Prompt:
    """Raises TooLong if the visitor's message does not fit the window."""
    team = inputs.team
    rules = "\n".join([INSTRUCTIONS.format(team=team.label), LANGUAGE, DATA])
    # Built with these among its instructions, so that they count against the window.
    inputs = replace(inputs, agent=inputs.agent.model_copy(update={"system_prompt": rules}))
    prompt, _history = build_prompt(inputs, None, window)
    return replace(prompt, system=paragraphs(fill(team.instructions, inputs.variables), rules))
