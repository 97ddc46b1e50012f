import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path


def stored_secret_key(path: Path) -> str:
    """Read the installation's key, making it on first use."""
    if not path.exists():
        # Linking a finished file lets workers that start together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.link(draft.name, path)
    return path.read_text().strip()
