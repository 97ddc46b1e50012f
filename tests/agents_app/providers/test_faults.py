import asyncio
import json
import traceback
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest
from django.utils.text import capfirst

from agents_app.models import Provider
from agents_app.providers import calls, outages, streaming
from agents_app.providers.calls import call_model
from tests.agents_app.providers.prompts import HELLO, failure_of
from tests.support.provider import (
    BAD_KEY,
    DOWN,
    NO_QUOTA,
    OVERFLOW,
    Call,
    Cut,
    Fail,
    Hold,
    Raw,
    Say,
    StrictProvider,
    Thought,
)

HI = b'data: {"choices": [{"delta": {"content": "Hi"}}]}\n\n'
STOP = b'data: {"choices": [{"delta": {}, "finish_reason": "stop"}]}\n\n'


@pytest.fixture
def waits(monkeypatch):
    """The pauses between tries, recorded and not taken."""
    taken, sleep = [], asyncio.sleep

    async def record(seconds):
        taken.append(seconds)
        await sleep(0)

    monkeypatch.setattr(calls.asyncio, "sleep", record)
    return taken


@pytest.mark.parametrize(
    "fault", [Fail(500), Fail(429), Say(Cut()), Say(Thought("hm"), Fail(529)), Say(Call("a"), Cut())]
)
async def test_a_passing_fault_is_retried(provider, model, fault):
    provider.say(fault, fault, "Here.")
    pieces = []
    reply = await call_model(model, HELLO, pieces.append)
    assert (pieces, reply.calls) == (["Here."], ())


async def test_retries_end_with_the_providers_own_words(provider, model):
    provider.default = Fail(503, "Back at noon.")
    error = await failure_of(model)
    assert (error.kind, str(error), len(provider.requests)) == ("busy", "HTTP 503: Back at noon.", 3)


def error_with(status, **fields):
    return Fail(status, body={"error": fields})


@pytest.mark.parametrize(
    ("fault", "kind"),
    [
        (BAD_KEY, "auth"),
        (Fail(400, body=[{"error": {"details": [{"reason": "API_KEY_INVALID"}]}}]), "auth"),
        (NO_QUOTA, "quota"),
        (Fail(402), "quota"),
        (error_with(429, details={"error_code": "enforced_spend_limit_reached"}), "quota"),
        (error_with(429, details=[{"violations": [{"quotaId": "GenerateRequestsPerDay"}]}]), "quota"),
        (OVERFLOW, "overflow"),
        (error_with(400, message="prompt is too long: 9 tokens > 8 maximum"), "overflow"),
        (error_with(500, code=500, type="exceed_context_size_error"), "overflow"),
        (Fail(400, body={"type": "invalid_request_prompt_too_long", "message": {"detail": []}}), "overflow"),
        (Say(Fail(400, "This model's maximum context length is 8.")), "overflow"),
        (Fail(404, "No such model."), "refused"),
        (Fail(200, "Sorry."), "refused"),
        (Raw(b"<html>Sign in</html>", content_type="text/html"), "refused"),
        (Raw(b'data: {"choices": [{"finish_reason": "content_filter"}]}\n\n'), "refused"),
        (DOWN, "busy"),
    ],
)
async def test_a_lasting_fault_is_named_and_not_retried(provider, fault, kind):
    provider.say(fault)
    assert (await failure_of(provider.config())).kind == kind
    assert len(provider.requests) == 1


@pytest.mark.parametrize(
    "fault",
    [
        Fail(429, headers={"Retry-After": "2"}),
        Fail(429, headers={"retry-after-ms": "2000", "Retry-After": "60"}),
        error_with(429, details=[{"retryDelay": "2s"}]),
    ],
)
async def test_the_wait_that_a_provider_asks_for_is_taken(provider, waits, fault):
    provider.say(fault)
    assert (await call_model(provider.config(), HELLO)).text == "OK."
    assert waits == [2]


@pytest.mark.parametrize(
    "in_an_hour", [lambda: "3600", lambda: format_datetime(datetime.now(UTC) + timedelta(hours=1), True)]
)
async def test_a_long_wait_fails_at_once(provider, waits, in_an_hour):
    provider.say(Fail(429, headers={"Retry-After": in_an_hour()}))
    error = await failure_of(provider.config())
    assert (error.kind, error.retry_after, waits) == ("busy", pytest.approx(3600, abs=100), [])


@pytest.mark.parametrize("nonsense", ["soon", "nan", "-5", "a:b"])
async def test_an_unreadable_wait_is_ignored(provider, nonsense):
    provider.say(Fail(429, headers={"Retry-After": nonsense}))
    assert (await call_model(provider.config(), HELLO)).text == "OK."


@pytest.mark.parametrize(
    ("ending", "kind"), [(Cut(), "cut_short"), (Cut(abruptly=True), "cut_short"), (Fail(529), "busy")]
)
async def test_nothing_is_retried_once_text_was_shown(provider, model, ending, kind):
    provider.say(Say("Hel", ending))
    pieces = []
    error = await failure_of(model, on_text=pieces.append)
    assert (error.kind, pieces, len(provider.requests)) == (kind, ["Hel"], 1)


async def test_text_that_nobody_saw_is_replaced_by_the_retry(provider, model):
    provider.say(Say("Hel", Cut()), "Hello")
    assert (await call_model(model, HELLO)).text == "Hello"


@pytest.mark.parametrize(
    "ending", [[STOP], [b"data: [DONE]"], [STOP, Cut(abruptly=True)], [b"data: [DONE]\n\n", HI, Hold()]]
)
async def test_either_ending_makes_a_reply_whole(provider, ending):
    provider.say(Raw(HI, *ending))
    assert (await call_model(provider.config(), HELLO)).text == "Hi"


@pytest.mark.parametrize(
    "data", [b"{not json", b"[]", b"null", b'{"choices": [{"delta": {"content": 5}}]}', b"[" * 9999]
)
async def test_an_unreadable_event_is_a_providers_fault(provider, model, data):
    provider.default = Raw(b"data: %s\n\n" % data)
    assert (await failure_of(model)).kind in ("cut_short", "busy")


@pytest.mark.parametrize(("before", "detail"), [((), "No reply began"), (("Hel",), "stalled")])
async def test_silence_times_out_and_is_not_waited_for_twice(provider, model, before, detail):
    provider.say(Say(*before, Hold()))
    error = await failure_of(replace(model, first_token_timeout=1))
    assert (error.kind, len(provider.requests)) == ("timeout", 1)
    assert detail in str(error)
    assert f"raise “{capfirst(Provider._meta.get_field('first_token_timeout').verbose_name)}”" in str(error)


async def test_keep_alives_do_not_put_off_the_time_limit(provider):
    endless = Raw()
    endless.chunks = iter(lambda: provider.stopping.wait(0.02) or b': hi\n\ndata: {"choices": []}\n\n', True)
    provider.say(endless)
    assert (await failure_of(provider.config(first_token_timeout=0.2))).kind == "timeout"


@pytest.mark.parametrize(
    "flood", [Say(*["x" * 50_000] * 5), Say(*[Thought("x" * 50_000)] * 9), Raw(*[b"x" * 50_000] * 9)]
)
async def test_a_reply_past_the_size_limit_is_stopped(provider, monkeypatch, flood):
    monkeypatch.setattr(streaming, "MAX_STREAM_BYTES", 400_000)
    provider.say(flood)
    error = await failure_of(provider.config())
    assert (error.kind, "size" in str(error), len(provider.requests)) == ("cut_short", True, 1)


@pytest.mark.parametrize("flood", [Say(*[Call("a")] * 129), Call("a", "x" * 200_001)])
async def test_calls_past_the_size_limit_are_refused(provider, model, flood):
    provider.say(flood)
    assert "size" in str(await failure_of(model))


async def test_a_cancelled_call_ends_and_counts_against_nobody(provider, model):
    provider.say(Say("Hel", hold := Hold()))
    call = asyncio.create_task(call_model(model, HELLO))
    await hold.reached()
    call.cancel()
    with pytest.raises(asyncio.CancelledError):
        await call
    assert (await call_model(model, HELLO)).text == "OK."


async def test_a_stopped_provider_is_unreachable(provider, model):
    await call_model(model, HELLO)
    provider.stop()
    assert (await failure_of(model)).kind == "unreachable"


@pytest.mark.parametrize(
    "address", ["", "localhost:1/v1", "ftp://127.0.0.1", "http://", "http://[", "http://127.0.0.1:99999"]
)
async def test_a_malformed_address_is_named(provider, address):
    assert "address" in str(await failure_of(provider.config(base_url=address)))


async def test_a_redirect_is_not_followed(provider, model):
    with StrictProvider() as elsewhere:
        provider.say(Fail(307, headers={"Location": f"{elsewhere.url}/messages"}))
        error = await failure_of(model)
        assert (error.kind, elsewhere.connections) == ("refused", [])
        assert elsewhere.url in str(error)


async def test_no_error_holds_the_key(provider, model):
    key = provider.api_key = "sk-live/0123456789abcdefghij"
    echoes = [
        Fail(401, f"Bad key {key}"),
        Fail(400, "x" * 580 + key),
        Fail(400, f"{key[:-3]}..."),
        Say(Fail(400, key)),
        Fail(400, body=json.dumps(key).replace("/", "\\/")),
        Raw(f"data: {key}\n\n".encode()),
    ]
    for echo in echoes:
        provider.default = echo
        error = await failure_of(replace(model, api_key=key))
        assert "0123456789" not in "".join(traceback.format_exception(error)) + repr(error)
    for malformed in (f"{key}\nmore", f"{key}é"):
        error = await failure_of(replace(model, api_key=malformed))
        assert (error.kind, key in str(error)) == ("auth", False)


async def fail_twice(provider, model):
    provider.say(DOWN, DOWN, model=model.name)
    for _ in range(2):
        await failure_of(model)
    provider.requests.clear()


async def test_a_model_that_is_down_is_skipped_but_its_fallback_at_the_same_provider_is_not(provider):
    large = provider.config("large", fallback="small")
    await fail_twice(provider, large)
    assert "Skipped" in str(await failure_of(large))
    assert (await call_model(provider.config("small"), HELLO)).text == "OK."
    assert [request.model for request in provider.requests] == ["small"]


async def test_failures_that_are_not_in_a_row_lock_nothing_out(provider):
    model = provider.config(fallback="large")
    for _ in range(2):
        provider.say(*[Fail(500)] * 3)
        await failure_of(model)
        assert (await call_model(model, HELLO)).text == "OK."


async def test_a_model_with_no_fallback_is_still_asked_once(provider):
    await fail_twice(provider, provider.config())
    provider.say(Fail(500))
    await failure_of(provider.config())
    assert len(provider.requests) == 1
    assert (await call_model(provider.config(), HELLO)).text == "OK."


async def test_a_model_that_hangs_is_skipped_even_with_no_fallback(provider):
    provider.default = Say(Hold())
    errors = [await failure_of(provider.config(first_token_timeout=0.05)) for _ in range(3)]
    assert ["Skipped" in str(error) for error in errors] == [False, False, True]


async def test_after_a_while_one_call_finds_out_whether_it_is_back(provider, monkeypatch):
    model = provider.config(fallback="large")
    with monkeypatch.context() as patch:
        patch.setattr(outages, "SKIP_SECONDS", 0)
        await fail_twice(provider, model)
    provider.say(Say(hold := Hold(), "Back."))
    probe = asyncio.create_task(call_model(model, HELLO))
    await hold.reached()
    assert "Skipped" in str(await failure_of(model))
    hold.release()
    assert (await probe).text == "Back."
    assert (await call_model(model, HELLO)).text == "OK."


TOO_LARGE = "Request too large for gpt-4o on tokens per min (TPM): Limit 30000, Requested 34307."
GROQ_STOPPED = b'data: {"choices": [{"finish_reason": "stop"}], "x_groq": {"error": "over_capacity"}}\n\n'


@pytest.mark.parametrize(
    ("protocol", "fault", "kind"),
    [
        ("openai_compatible", Say("Hel", ending="content_filter: PROHIBITED_CONTENT"), "refused"),
        ("openai_compatible", Say(ending="function_call_filter: MALFORMED_FUNCTION_CALL"), "cut_short"),
        ("openai_compatible", Say("Hel", ending="abort"), "cut_short"),
        ("openai_compatible", Raw(HI, GROQ_STOPPED), "cut_short"),
        ("openai_compatible", Raw(HI, STOP, GROQ_STOPPED), "cut_short"),
        ("openai_responses", Say("Hel", ending="reasoning_deadline_exceeded"), "cut_short"),
        ("openai_responses", Say("Hel", ending="content_filter"), "refused"),
        ("openai_responses", Say(Fail(400, "Not allowed.", "bio_policy")), "refused"),
        ("openai_responses", Say(Fail(400, "Not allowed.", "misalignment_policy_violation")), "refused"),
        ("anthropic", Say("Hel", ending="pause_turn"), "cut_short"),
        ("anthropic", Say("Hel", ending="refusal"), "refused"),
        ("openai_compatible", Fail(502, "Flagged as potentially violating our usage policy."), "refused"),
        (
            "openai_compatible",
            Fail(403, "This model requires moderation. Your input was flagged."),
            "refused",
        ),
        ("openai_compatible", Fail(429, TOO_LARGE, "rate_limit_exceeded"), "overflow"),
        ("openai_responses", Say(Fail(429, TOO_LARGE, "rate_limit_exceeded")), "overflow"),
        *(
            ("openai_compatible", Fail(400, message), "overflow")
            for message in (
                "The input (9 tokens) is longer than the model's context length (8 tokens).",
                "This model's maximum prompt length is 8 but the request contains 9 tokens.",
                "the request exceeds the available context size",
                "The number of tokens to keep is greater than the context length",
                "Input length 9 exceeds the maximum allowed input length of 8 tokens.",
                "Your input exceeds the context window of this model.",
                "exceeded max context length by 1 tokens",
                "input length and `max_tokens` exceed context limit",
            )
        ),
    ],
)
async def test_a_fault_of_one_request_is_neither_retried_nor_an_outage(provider, protocol, fault, kind):
    model = provider.config(kind=protocol, fallback="large")
    provider.say(fault, fault)
    assert [(await failure_of(model)).kind for _ in range(2)] == [kind, kind]
    assert (await call_model(model, HELLO)).text == "OK."
    assert len(provider.requests) == 3


async def test_an_ordinary_rate_limit_is_not_an_overflow(provider):
    provider.default = Fail(429, "Rate limit reached on tokens per min (TPM): Limit 30000, Used 29000.")
    assert (await failure_of(provider.config())).kind == "busy"


@pytest.mark.parametrize("ending", ["eos_token", "end_turn", "STOP"])
async def test_other_servers_words_for_a_whole_reply_are_known(provider, ending):
    provider.say(Say("Hi", ending=ending))
    assert (await call_model(provider.config(), HELLO)).text == "Hi"
