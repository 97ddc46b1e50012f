"""The other side: openai-agents' bare streamed loop, with tracing off and no socket, routing or storage."""

import asyncio
import json
import statistics
import sys
import time

from agents import Agent, OpenAIChatCompletionsModel, Runner, set_tracing_disabled
from openai import AsyncOpenAI

from benchmarks.speed import workload


class Chat:
    def __init__(self, owner):
        self.owner, self.history = owner, []

    async def turn(self, text):
        """Seconds to the first token."""
        started, first = time.perf_counter(), None
        result = Runner.run_streamed(self.owner, [*self.history, {"role": "user", "content": text}])
        async for event in result.stream_events():
            if (
                first is None
                and event.type == "raw_response_event"
                and event.data.type == "response.output_text.delta"
            ):
                first = time.perf_counter() - started
        assert result.last_agent is not self.owner and len(result.final_output.split()) == workload.TOKENS
        self.owner, self.history = result.last_agent, result.to_input_list()
        return first


def entry_agent(url):
    model = OpenAIChatCompletionsModel("m", AsyncOpenAI(base_url=url, api_key="unused"))
    billing, tech = (
        Agent(
            name=name,
            instructions=workload.prompt_of(name),
            handoff_description=a["description"],
            model=model,
        )
        for name, a in workload.AGENTS.items()
    )
    billing.handoffs, tech.handoffs = [tech], [billing]
    return billing


async def cpu_per_turn(url, conversations, turns):
    entry = entry_agent(url)

    async def converse(number, turns):
        chat = Chat(entry)
        for turn in range(turns):
            await chat.turn(workload.needing_a_transfer(number, turn))

    await converse(-1, 1)
    started = time.process_time()
    await asyncio.gather(*(converse(number, turns) for number in range(conversations)))
    return (time.process_time() - started) / conversations / turns


async def first_token(url, turns):
    chat = Chat(entry_agent(url))
    return statistics.median([await chat.turn(workload.changing_the_subject(turn)) for turn in range(turns)])


if __name__ == "__main__":
    set_tracing_disabled(True)
    name, arguments = sys.argv[1], json.loads(sys.argv[2])
    print(asyncio.run({"cpu_per_turn": cpu_per_turn, "first_token": first_token}[name](*arguments)))
