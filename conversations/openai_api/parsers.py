"""Reads a request that carries images, which is larger than Django lets a body be."""

from io import BytesIO
from typing import IO, Any

from rest_framework.parsers import BaseParser, JSONParser

from conversations.services.errors import Refusal
from conversations.services.files.limits import MAX_OPENAI_REQUEST_MEGABYTES as MEGABYTES


class LargeJsonParser(BaseParser):
    """It does not extend JSONParser, to which DRF applies DATA_UPLOAD_MAX_MEMORY_SIZE."""

    media_type = JSONParser.media_type

    def parse(self, stream: IO[bytes], media_type: str | None = None, parser_context: Any = None) -> Any:
        body = stream.read((MEGABYTES << 20) + 1)
        if len(body) > MEGABYTES << 20:
            raise Refusal(413, "too_large", f"The request is too large: the limit here is {MEGABYTES} MB.")
        return JSONParser().parse(BytesIO(body), media_type, parser_context)
