"""Images and documents to send, and ways to send them."""

from io import BytesIO

from django.conf import settings
from PIL import Image


def image(kind="PNG", size=(40, 30), colour="red", mode="RGB", **options):
    Image.new(mode, size, colour).save(buffer := BytesIO(), kind, **options)
    return buffer.getvalue()


def pdf(*lines):
    from reportlab.pdfgen.canvas import Canvas

    canvas = Canvas(buffer := BytesIO())
    for number, line in enumerate(lines):
        canvas.drawString(72, 720 - 20 * number, line)
    canvas.showPage()
    canvas.save()
    return buffer.getvalue()


def upload(chat, name, data, content_type="application/octet-stream"):
    return chat.request("POST", "files/", files={"file": (name, data, content_type)})


def uploaded(chat, name="shot.png", data=None):
    response = upload(chat, name, data or image())
    assert response.status_code == 201, response.text
    return response.json()["id"]


def stored(file_id):
    """What the data folder holds of it."""
    return list((settings.DATA_DIR / "files").glob(f"*/{file_id}*"))
