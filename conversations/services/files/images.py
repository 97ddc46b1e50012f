"""Checks an image, and makes the copy of it that models get."""

from dataclasses import dataclass
from io import BytesIO

from PIL import Image, ImageOps, UnidentifiedImageError

from agents_app.languages import for_visitor_lazy
from conversations.services.errors import Refusal
from conversations.services.files.limits import MAX_MEGAPIXELS, unreadable

FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
# Providers scale down anything larger, and refuse a request of more than some 20 MB.
LONGEST_SIDE = 1568
MAX_COPY_BYTES = 1_000_000


@dataclass(frozen=True)
class ReadImage:
    content_type: str
    for_models: bytes  # PNG or JPEG, which every provider reads


def read_image(data: bytes) -> ReadImage | None:
    """None if it is not an image."""
    try:
        with Image.open(BytesIO(data), formats=FORMATS) as image:
            if image.width * image.height > MAX_MEGAPIXELS * 1_000_000:
                raise Image.DecompressionBombError
            kind = "jpeg" if image.format == "MPO" else str(image.format).lower()  # a phone's JPEG
            return ReadImage(f"image/{kind}", _copy_for_models(image, data))
    except UnidentifiedImageError:
        return None
    except Image.DecompressionBombError:
        detail = for_visitor_lazy(
            "The image is larger than the limit of %(most)d megapixels.", most=MAX_MEGAPIXELS
        )
        raise Refusal(413, "too_large", detail) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise unreadable(for_visitor_lazy("The image is damaged.")) from None


def _copy_for_models(image: Image.Image, data: bytes) -> bytes:
    """Small, upright, and without the place and time that a camera records."""
    is_small = max(image.size) <= LONGEST_SIDE and len(data) <= MAX_COPY_BYTES
    is_photo = image.format in ("JPEG", "MPO")
    is_portable = image.format in ("PNG", "JPEG") and image.mode in ("RGB", "RGBA", "L", "P", "1")
    image.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))  # a JPEG is then decoded at a fraction of its size
    image.load()
    if is_small and is_portable and not image.info.keys() & {"exif", "xmp", "photoshop"}:
        return data
    ImageOps.exif_transpose(image, in_place=True)
    scaled = image.convert("RGBA")
    scaled.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    flat = Image.new("RGB", scaled.size, "white")
    flat.paste(scaled, mask=scaled)
    if not is_photo and len(sharp := _saved(flat, "PNG")) <= MAX_COPY_BYTES:
        return sharp
    return _saved(flat, "JPEG")


def _saved(image: Image.Image, kind: str) -> bytes:
    image.save(buffer := BytesIO(), kind, quality=85)
    return buffer.getvalue()
