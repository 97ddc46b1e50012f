"""However a stream is cut into chunks, the result is the same."""

import random

import pytest

from agents_app.providers.protocols.chat import ChatCompletions
from agents_app.providers.streaming import Stream
from agents_app.providers.visible_text import VisibleText
from agents_app.time_limits import Countdown


def splittings(whole):
    yield [whole]
    yield [whole[at : at + 1] for at in range(len(whole))]
    generator = random.Random(1)
    for _ in range(100):
        cuts = sorted(generator.choices(range(len(whole) + 1), k=4))
        yield [whole[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
async def test_events_end_only_at_cr_and_lf(newline):
    stream = ': ping\n\nevent: a\ndata: {"é": "\u2028\u2029\x85\x0c."}\n\n'
    stream += "data:one\ndata:two\n\ndata:\n\ndata: [DONE]"
    for chunks in splittings(stream.replace("\n", newline).encode()):
        with Countdown() as silence, Countdown() as writing:
            reader, events = Stream(None, ChatCompletions(), VisibleText(None), silence, writing), []
            reader._read_event = events.append
            await reader.read(arriving(chunks))
        assert events == ['{"é": "\u2028\u2029\x85\x0c."}', "one\ntwo", "[DONE]"]


async def arriving(chunks):
    for chunk in chunks:
        yield chunk


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("<think>a < b `</think>\n\nYes", "Yes"),
        ("\n <thinking>x</think>y</thinking>A<thought>z</thought>B", "AB"),
        ("<think>never closed </thi", ""),
        ("</think>\nYes", "Yes"),
        ("1 < 2, <b>bold</b>, <<think>x</think> <thin", "1 < 2, <b>bold</b>, < <thin"),
        ("Models write `<think>` first.", "Models write `<think>` first."),
        ("```\n<think>a</think>\n```<think>b</think>", "```\n<think>a</think>\n```"),
        ("<thi\0nk>x</think>\ud83d\ude00 <\ud83d\ude00\ud83d", "😀 <😀\ufffd"),
    ],
)
def test_thinking_is_removed_and_all_else_is_kept(written, shown):
    for chunks in splittings(written):
        pieces = []
        text = VisibleText(pieces.append)
        for chunk in chunks:
            text.add(chunk)
        text.finish()
        assert "".join(pieces) == str(text) == shown
        assert all(pieces)


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ("PRIVATE `a` < b</think>\n\nPlease send the receipt.", "Please send the receipt."),
        ("<think>a</think>Yes.</think> Really.", "Yes. Really."),
        ("Models end with `</think>`.", "Models end with `</think>`."),
    ],
)
def test_what_precedes_a_first_tag_that_closes_is_reasoning(written, kept):
    for chunks in splittings(written):
        text = VisibleText(None)
        for chunk in chunks:
            text.add(chunk)
        text.finish()
        assert str(text) == kept
