"""Text that no database can store: PostgreSQL refuses NUL, and UTF-8 has no lone surrogates."""

import re

UNSTORABLE = re.compile("[\0\ud800-\udfff]")
ESCAPED_NUL = re.compile(r"(?<!\\)(?:\\\\)*\\u0000")  # in JSON text, and not after an escaped backslash


def storable(text: str) -> str:
    """Without NUL and lone surrogates, both of which JSON can spell."""
    if not UNSTORABLE.search(text):
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").replace("\0", "")
