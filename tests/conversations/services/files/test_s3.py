"""Files in a bucket, on a real S3 server."""

import pytest

from agents_app.models import LanguageModel
from tests.support.chat import Chat, error_of
from tests.support.files import image, stored, upload, uploaded
from tests.support.s3 import S3
from tests.support.server import Server, eventually

pytestmark = pytest.mark.slow


def test_workers_share_a_bucket_and_outlast_its_outage(make_team, key, provider):
    make_team("front")
    LanguageModel.objects.update(supports_images=True)
    with S3() as s3, Server(**s3.settings) as one, Server(**s3.settings) as two:
        chat = Chat.start(one, "desk", key)
        file = uploaded(chat)
        assert s3.objects() and not stored(file)

        assert chat.on(two).request("GET", f"files/{file}/").content == image()
        chat.on(two).send("Look", files=[file])
        assert provider.requests[-1].images[0].data == image()

        s3.stop()
        assert error_of(upload(chat, "a.png", image())) == (503, "storage_unavailable")
        assert chat.send("Are you there?")["status"] == "completed"
        s3.start()

        chat.request("DELETE")
        eventually(lambda: not s3.objects())
