"""What may be uploaded, who may read it, and when it goes."""

from base64 import b64decode
from io import BytesIO
from uuid import uuid4

import pytest
from django.utils import timezone
from PIL import Image

from agents_app.models import Team
from conversations.models import Attachment, Conversation, Job
from conversations.services.errors import Refusal
from conversations.services.files import documents, limits
from conversations.services.files.images import read_image
from conversations.services.files.uploads import prepare_file, store_file
from tests.support.chat import Chat, error_of, ok
from tests.support.files import image, stored, upload, uploaded
from tests.support.server import eventually

PAGE = b"<h1>Hello</h1><p>There</p><script>alert(1)</script>"


@pytest.fixture
def chat(start_chat):
    return start_chat("front", chat={"uploads": True})


def test_a_file_comes_back_as_it_was_sent_and_only_in_its_conversation(chat, server, key):
    visitor, other = chat.as_visitor, Chat.start(server, "desk", key)
    file = upload(visitor, "C:\\shots\\写真\u202e.png", image(), "text/html").json()
    assert file == {"id": file["id"], "name": "写真.png", "content_type": "image/png", "size": len(image())}

    with visitor.socket() as socket:
        socket.send(type="message", files=[file["id"]])
        assert socket.until("message", role="user")["files"] == [file]
        socket.until("turn.ended")

    path = f"files/{file['id']}/"
    assert visitor.request("GET", path).content == image()
    assert other.request("GET", path).status_code == 404
    assert Chat(server, chat.id, other.token).request("GET", path).status_code == 404
    assert server.http.get(f"/api/v1/conversations/{chat.id}/{path}").status_code == 401
    assert error_of(other.post("messages/", files=[file["id"]])) == (400, "unknown_file")


def test_a_token_needs_the_teams_setting_and_a_key_does_not(start_chat):
    chat = start_chat("front")

    assert error_of(upload(chat.as_visitor, "a.png", image())) == (403, "uploads_off")
    reply = ok(chat.post("staff-messages/", author="Dana", files=[uploaded(chat)]))
    assert chat.as_visitor.request("GET", f"files/{reply['files'][0]['id']}/").content == image()


def test_nothing_is_served_so_that_a_browser_would_run_it(chat):
    page = chat.request("GET", f"files/{uploaded(chat, 'page.html', PAGE)}/")
    both = chat.request("GET", f"files/{uploaded(chat, 'both.html', image('GIF') + PAGE)}/")

    assert page.headers["Content-Type"] == "text/plain"
    assert page.headers["Content-Disposition"] == 'attachment; filename="page.html"'
    assert both.headers["Content-Type"] == "image/gif"
    assert both.headers["Content-Disposition"] == 'inline; filename="both.html.gif"'
    for response in (page, both):
        assert response.headers["Content-Security-Policy"] == "default-src 'none'; sandbox"
        assert response.headers["X-Content-Type-Options"] == "nosniff"


def test_a_refusal_names_its_cause_and_stores_nothing(chat):
    refused = [
        ("a.svg", b"<svg xmlns='http://www.w3.org/2000/svg'/>", 415, "kind of file"),
        ("a.png", PAGE, 400, "not the kind of file"),
        ("a.png", image(size=(400, 400))[:-200], 400, "damaged"),
        ("a.png", image(size=(8000, 7000), mode="1"), 413, "50 megapixels"),
        ("a.pdf", b"%PDF-1.7 and no more", 400, "not a readable PDF"),
        ("a.txt", b"", 400, "empty"),
        ("a.txt", b"x" * (10 * 2**20 + 1), 413, "10 MB"),
        ("a.txt", b"x" * 11 * 2**20, 413, "10 MB"),
    ]
    for name, data, status, cause in refused:
        response = upload(chat, name, data)
        assert response.status_code == status and cause in response.json()["error"]["detail"], cause

    assert error_of(chat.request("POST", "files/", files={"other": b"x"})) == (400, "invalid")
    assert not Attachment.objects.exists() and not Job.objects.filter(kind="file_removal").exists()


def test_a_message_has_limits_and_is_sent_once(chat):
    files = [uploaded(chat) for _ in range(6)]

    assert error_of(chat.post("messages/", files=files)) == (400, "too_many_files")
    assert error_of(chat.post("messages/", text="Hi", files=[str(uuid4())])) == (400, "unknown_file")
    assert error_of(chat.post("messages/", text="", files=[])) == (400, "blank_message")
    first = chat.send("", files=files[:5], client_id="a")
    assert chat.send("", files=files[:5], client_id="a")["id"] == first["id"]
    assert error_of(chat.post("messages/", files=files[5:], client_id="a")) == (409, "client_id_reused")


@pytest.mark.parametrize("limit", ["MAX_PER_CONVERSATION", "MAX_MEGABYTES_PER_CONVERSATION"])
def test_a_conversation_has_limits(chat, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1)
    conversation, data = Conversation.objects.get(), image() + bytes(600_000)
    store_file(conversation, "a.png", data)

    with pytest.raises(Refusal, match="A conversation can hold at most"):
        store_file(conversation, "b.png", data)


def test_a_document_that_is_slow_to_read_is_given_up(monkeypatch):
    monkeypatch.setattr(documents, "READING_SECONDS", 0.001)

    with pytest.raises(Refusal, match="takes too long"):
        prepare_file("a.txt", b"Hello")


def test_models_get_a_small_upright_copy_with_nothing_from_the_camera():
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "SecretCam"  # turned on its side, and the camera's maker

    copy = read_image(image("JPEG", (4000, 2000), exif=exif)).for_models

    assert Image.open(BytesIO(copy)).size == (784, 1568) and b"SecretCam" not in copy
    assert read_image(image()).for_models == image()


def test_an_upload_that_is_never_sent_is_swept(chat):
    sent, unsent = uploaded(chat), uploaded(chat)
    chat.send("Look", files=[sent])

    assert Job.objects.filter(kind="file_removal").update(due_at=timezone.now()) == 1
    eventually(lambda: not stored(unsent))

    assert stored(sent) and [str(file.id) for file in Attachment.objects.all()] == [sent]
    assert error_of(chat.post("messages/", files=[unsent])) == (400, "unknown_file")


@pytest.mark.parametrize("how", ["erasure", "retention", "team"])
def test_files_are_exported_and_go_with_their_conversation(start_chat, how):
    chat = start_chat("front", retention_days=1)
    files = [uploaded(chat), uploaded(chat)]
    chat.send("Look", files=files[:1])
    exported = chat.get("export/")["files"]
    assert [(file["sent"], b64decode(file["base64"])) for file in exported] == [
        (True, image()),
        (False, image()),
    ]
    assert all(map(stored, files))

    if how == "erasure":
        chat.request("DELETE")
    elif how == "team":
        Team.objects.all().delete()
    else:
        Conversation.objects.update(updated_at=timezone.now().replace(year=2020, day=1))
        Job.objects.update_or_create(kind="retention", defaults={"due_at": timezone.now()})

    eventually(lambda: not any(map(stored, files)))
