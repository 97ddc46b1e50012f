"""The API's schema and the browser's types agree with the events as they are defined."""

import subprocess
from dataclasses import fields

from django.conf import settings

from conversations import events
from conversations.api import shapes
from tests.support.node import node_module

ENVELOPE = {"type", "seq", "at", "turn_id"}


def test_an_optional_field_is_stored_only_when_set():
    plain = events.Message("agent", "Hello", "m-1").as_json()
    always = {"author": None, "author_name": None, "client_id": None, "complete": True, "sources": []}

    assert plain == {"id": "m-1", "role": "agent", "text": "Hello", "files": [], **always}
    assert events.Message("agent", "Hello", "m-1", saved=True).as_json() == {**plain, "saved": True}


def test_a_field_is_hidden_from_visitors_unless_it_is_marked():
    assert events.VISIBLE_FIELDS["tool"] == ("name", "status")
    assert "imported" not in events.VISIBLE_FIELDS["message"]
    assert set(events.TYPES) - set(events.VISIBLE_FIELDS) == {"note", "guardrail"}


def test_the_schema_has_the_fields_of_each_event_that_it_describes():
    for shape, event in [(shapes.Message, events.Message), (shapes.Question, events.Question)]:
        assert set(shape().fields) - ENVELOPE == {field.name for field in fields(event)}


def test_the_browsers_types_have_every_event_and_visible_field(tmp_path):
    lines = [f'import type {{ ChatEvent }} from "{settings.HANDOFF_ASSETS_DIR}/static/chat/types.js";']
    for number, name in enumerate(events.TYPES):
        visible = list(events.VISIBLE_FIELDS.get(name, ()))
        lines.append(f"const type{number}: ChatEvent['type'] = {name!r};")
        lines.append(f"const fields{number}: (keyof (ChatEvent & {{type: {name!r}}}))[] = {visible};")
    (tmp_path / "check.ts").write_text("\n".join(lines))

    tsc = [node_module(".bin/tsc"), "--noEmit", "--strict", "check.ts"]
    checked = subprocess.run(tsc, cwd=tmp_path, capture_output=True, text=True)

    assert checked.returncode == 0, checked.stdout
