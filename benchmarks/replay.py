"""What the benchmarks that replay recorded conversations against a scripted provider share."""

import json
import time

SUMMARY_MODEL = "summary"
SUMMARY_CHARACTERS = 600
READING_SECONDS = 0.08


def read_conversations(path, limit=None):
    lines = path.read_text(encoding="utf-8").split("\n")
    return [json.loads(line) for line in lines if line][:limit]


def summary_for(request):
    """Stands in for a model's summary: it has a summary's length, and picks out nothing."""
    return request.last_text[-SUMMARY_CHARACTERS:]


def say_and_read(chat, text):
    """A turn, and then a pause in which a summary can be written, as while a visitor reads."""
    turn = chat.say(text)
    time.sleep(READING_SECONDS)
    return turn
