"""OpenAI's protocol, with a team's slug as the model."""

from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from typing import Any

from asgiref.sync import async_to_sync
from django.db import connection
from django.http import HttpResponseBase
from rest_framework.request import Request
from rest_framework.response import Response

from agents_app.models import Revision
from agents_app.teams.revisions import live_revision, live_revisions, spec_of
from conversations.api.auth import caller_of, key_of
from conversations.api.errors import as_refusal
from conversations.api.policies import ApiView
from conversations.api.responses import event, event_stream
from conversations.openai_api.completions import Completion
from conversations.openai_api.parsers import LargeJsonParser
from conversations.openai_api.requests import read_request
from conversations.openai_api.tasks import TASK_HEADER, TaskCompletion, is_task
from conversations.services.access.key_scope import teams_of
from conversations.services.access.streams import Access
from conversations.services.client_tasks import answer_task
from conversations.services.errors import Refusal
from conversations.services.openai_threads import Thread, begin_turn
from conversations.services.teams import team_for

CODES = {"unknown_team": "model_not_found", "bad_token": "invalid_api_key"}
TYPES = {401: "authentication_error", 403: "permission_error", 429: "rate_limit_error"}


class OpenAiView(ApiView):
    schema = None

    def get_exception_handler(self) -> Callable[..., Response | None]:
        return _error_response


class Models(OpenAiView):
    def get(self, request: Request, slug: str = "") -> Response:
        if slug:
            return Response(_model(live_revision(team_for(key_of(request), slug).pk)))
        live = live_revisions(list(teams_of(key_of(request)).values_list("pk", flat=True)))
        return Response({"object": "list", "data": [_model(revision) for revision in live.values()]})


class ChatCompletions(OpenAiView):
    parser_classes = [LargeJsonParser]

    def post(self, request: Request) -> HttpResponseBase:
        key, asked = key_of(request), read_request(request.data)
        thread = Thread(key, team_for(key, asked.model), asked.user_id, asked.history)
        with_usage = bool(asked.stream_options and asked.stream_options.include_usage)
        texts = tuple((each.role, each.text) for each in thread.messages)
        if is_task(request.headers.get(TASK_HEADER, ""), texts):
            connection.close()
            reply, call = async_to_sync(answer_task)(thread.team.pk, texts)
            task = TaskCompletion(thread.team.slug, reply, call)
            return event_stream(task.chunks(with_usage)) if asked.stream else Response(task.as_json())
        completion = Completion(thread, begin_turn(thread), Access(caller_of(request), thread.team.pk))
        connection.close()  # none is held while a model writes
        pieces = completion.pieces(live=bool(asked.stream))
        if not asked.stream:
            async_to_sync(_exhaust)(pieces)
            return Response(completion.as_json())
        first = async_to_sync(_first)(pieces)  # until there is text, a failure can still have its own status
        return event_stream(_chunks(completion, first, pieces, with_usage))


class NoSuchRoute(OpenAiView):
    permission_classes = []

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        raise Refusal(404, "not_found", "This server has only /v1/chat/completions and /v1/models.")


async def _exhaust(pieces: AsyncGenerator[str]) -> None:
    async for _piece in pieces:
        pass


async def _first(pieces: AsyncGenerator[str]) -> str:
    return await anext(pieces)


async def _chunks(
    completion: Completion, first: str, rest: AsyncGenerator[str], with_usage: bool
) -> AsyncGenerator[str]:
    try:
        async with aclosing(rest):
            yield event(completion.chunk(role="assistant", content=first))
            async for piece in rest:
                yield event(completion.chunk(content=piece))
    except Refusal as refusal:
        yield event(_error(refusal))
        return
    yield event(completion.last_chunk())
    if with_usage:
        yield event(completion.usage_chunk())
    yield "data: [DONE]\n\n"


def _model(revision: Revision) -> dict[str, Any]:
    team, created = spec_of(revision), int(revision.created_at.timestamp())
    return {"id": team.slug, "object": "model", "created": created, "owned_by": "handoff", "name": team.label}


def _error_response(exception: Exception, context: dict[str, Any]) -> Response | None:
    refusal = as_refusal(exception)
    if refusal is None:
        return None
    # Providers have been retried already, and a client's own retry could run a tool a second time.
    headers = {"x-should-retry": "false"} if refusal.status in (409, 502) else refusal.headers
    return Response(_error(refusal), refusal.status, headers=headers)


def _error(refusal: Refusal) -> dict[str, Any]:
    kind = "server_error" if refusal.status >= 500 else TYPES.get(refusal.status, "invalid_request_error")
    code = CODES.get(refusal.code, refusal.code)
    return {"error": {"message": refusal.detail, "type": kind, "param": None, "code": code}}
