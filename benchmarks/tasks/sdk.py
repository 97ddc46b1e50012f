"""The other side: the same team files, built as the OpenAI Agents SDK recommends.

Where the SDK can either raise or tell the model of its mistake, it is set to tell the model, as Handoff does.
"""

import asyncio
import json
from typing import Annotated

import httpx
from agents import (
    Agent,
    AgentsException,
    FunctionTool,
    ItemHelpers,
    ModelSettings,
    OpenAIChatCompletionsModel,
    RunConfig,
    Runner,
    default_tool_error_function,
    handoff,
    set_tracing_disabled,
)
from agents.extensions.handoff_prompt import prompt_with_handoff_instructions
from openai import AsyncOpenAI, DefaultAsyncHttpxClient, OpenAIError
from pydantic import BeforeValidator, Field, create_model

from benchmarks.tasks.cases import MAX_TOKENS
from benchmarks.tasks.judge import Outcome
from benchmarks.tasks.proxy import PATIENCE

Text = Annotated[str, BeforeValidator(str)]  # a model may write an order number as a number


def play(conversation, tools_url, model_url, model):
    """Yields each turn's outcome."""
    set_tracing_disabled(True)
    http = DefaultAsyncHttpxClient(trust_env=False)
    client = AsyncOpenAI(base_url=model_url, api_key="unused", timeout=PATIENCE, http_client=http)
    config = RunConfig(
        model=OpenAIChatCompletionsModel(model, client),
        model_settings=ModelSettings(temperature=0, max_tokens=MAX_TOKENS, include_usage=True),
        tool_not_found_behavior="return_error_to_model",
    )
    agent, history = entry_agent(conversation.team, tools_url), []
    with asyncio.Runner() as loop:
        for step in conversation.steps:
            history.append({"role": "user", "content": step.say})
            result, error = loop.run(run(agent, history, config))
            agent = result.last_agent
            # One failure must not spoil later turns, so a history that the provider refused is not kept.
            if not isinstance(error, OpenAIError):
                history = result.to_input_list()
            if error:
                history.append({"role": "assistant", "content": "Sorry, something went wrong."})
            said = [
                ItemHelpers.text_message_output(i)
                for i in result.new_items
                if i.type == "message_output_item"
            ]
            yield Outcome(agent.name, "\n".join(said), repr(error) if error else "")
        loop.run(client.close())


async def run(agent, history, config):
    # Streamed, as Handoff's calls are, since servers read a model's tool calls differently when they stream.
    result = Runner.run_streamed(agent, history, run_config=config)
    try:
        async for _ in result.stream_events():
            pass
    except (AgentsException, OpenAIError) as error:
        return result, error
    return result, None


def entry_agent(team, tools_url):
    tools = {tool["slug"]: function_for(tool, tools_url) for tool in team["tools"]}
    agents = {
        agent["slug"]: Agent(
            name=agent["slug"],
            handoff_description=agent["description"],
            instructions=prompt_with_handoff_instructions(
                f"{team['instructions']}\n\n{agent['system_prompt']}"
            ),
            tools=[tools[slug] for slug in agent.get("tools", ())],
        )
        for agent in team["agents"]
    }
    for edge in team["edges"]:
        agents[edge["source"]].handoffs.append(handoff_to(agents[edge["target"]], edge.get("requires")))
    return agents[team["agents"][0]["slug"]]


def handoff_to(agent, requires):
    if not requires:
        return handoff(agent)
    fields = {name: (Text, Field(description=description)) for name, description in requires.items()}
    return handoff(
        agent,
        input_type=create_model("Facts", **fields),
        on_handoff=lambda context, facts: None,  # the receiver reads them in the history
        failure_error_function=default_tool_error_function,
    )


def function_for(tool, tools_url):
    names = list(tool["parameters"])

    async def call(context, written):
        try:
            arguments = {name: json.loads(written)[name] for name in names}
        except (ValueError, KeyError, TypeError):
            return f"The arguments must be a JSON object with {', '.join(names)}."
        async with httpx.AsyncClient(trust_env=False) as http:
            return (await http.post(f"{tools_url}/{tool['slug']}", json=arguments)).text

    properties = {name: {"type": "string", "description": text} for name, text in tool["parameters"].items()}
    schema = {"type": "object", "properties": properties, "required": names}
    return FunctionTool(tool["slug"], tool["description"], schema, call)
