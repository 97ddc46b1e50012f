"""The images in a Chat Completions request."""

from base64 import b64decode
from typing import Any

from conversations.services.errors import Refusal


def is_image(part: Any) -> bool:
    return isinstance(part, dict) and part.get("type") == "image_url"


def image_data(part: dict[str, Any], place: str) -> bytes:
    """A web address is refused, since fetching it would let a caller steer this server's requests."""
    image = part.get("image_url")
    url = image.get("url") if isinstance(image, dict) else image
    head, _, data = url.partition(",") if isinstance(url, str) else ("", "", "")
    if not (head.startswith("data:") and head.endswith(";base64")):
        advice = "An image must be a data URL, such as data:image/png;base64,…. No address is fetched."
        raise Refusal(400, "unsupported_content", f"{place}: {advice}")
    try:
        return b64decode(data)
    except ValueError:
        raise Refusal(400, "invalid", f"{place}: An image's data is not valid base64.") from None
