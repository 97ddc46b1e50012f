"""The images in a request, and what real providers refuse of them."""

from base64 import b64decode
from dataclasses import dataclass
from io import BytesIO

from PIL import Image

# Each protocol has a part of its own, and refuses the others'.
PART_TYPES = {"chat": "image_url", "responses": "input_image", "anthropic": "image"}
MOST_IMAGES, LONGEST_SIDE, MOST_BASE64 = 20, 2000, 5_000_000


@dataclass
class SentImage:
    part_type: str
    media_type: str
    base64: str

    @property
    def data(self):
        return b64decode(self.base64, validate=True)

    def open(self):
        return Image.open(BytesIO(self.data))


def images_of(content):
    parts = content if isinstance(content, list) else ()
    return [_read(part) for part in parts if part.get("type") in PART_TYPES.values()]


def _read(part):
    match part:
        case {"type": "image", "source": {"type": "base64", "media_type": media_type, "data": data}}:
            return SentImage("image", media_type, data)
        case {"type": "image_url", "image_url": {"url": str(url)}} | {
            "type": "input_image",
            "image_url": str(url),
            "detail": _,
        }:
            head, _, data = url.partition(";base64,")
            return SentImage(part["type"], head.removeprefix("data:"), data)
    return SentImage("malformed", "", "")


def faults_of_images(request):
    if len(request.images) > MOST_IMAGES:
        yield "Too many images."
    if request.images and "blind" in request.model:
        yield "This model does not support image input."
    if any(message.images and message.role != "user" for message in request.messages):
        yield "Images are only allowed in the user's messages."
    for image in request.images:
        if image.part_type != PART_TYPES[request.protocol]:
            yield f"Invalid content part: {image.part_type}"
        elif image.media_type not in ("image/png", "image/jpeg"):  # local servers read no others
            yield f"Unsupported image type: {image.media_type}"
        elif image.open().get_format_mimetype() != image.media_type:
            yield "The image does not match its media type."
        elif len(image.base64) > MOST_BASE64 or max(image.open().size) > LONGEST_SIDE:
            yield "The image is too large."
