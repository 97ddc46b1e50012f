"""Where the files on messages are kept: in the data folder, or in an S3 bucket."""

from pathlib import Path
from typing import Any

import environ

env = environ.Env()


def attachment_storage(data_dir: Path) -> dict[str, Any]:
    """An entry for Django's STORAGES. A bucket's address and keys come from the usual AWS_ variables."""
    bucket, _, folder = env.str("HANDOFF_FILES_BUCKET", "").partition("/")
    if not bucket:
        private = {"file_permissions_mode": 0o600, "directory_permissions_mode": 0o700}
        return {
            "BACKEND": "django.core.files.storage.FileSystemStorage",
            "OPTIONS": {"location": data_dir / "files", **private},
        }
    try:
        from botocore.config import Config
    except ImportError:
        raise SystemExit("HANDOFF_FILES_BUCKET needs the s3 extra: pip install 'handoff[s3]'.") from None
    # By default it would keep a visitor waiting for five minutes on a server that hangs.
    timeouts = Config(connect_timeout=5, read_timeout=15, retries={"total_max_attempts": 2})
    return {
        "BACKEND": "storages.backends.s3.S3Storage",
        "OPTIONS": {"bucket_name": bucket, "location": folder.strip("/"), "client_config": timeouts},
    }
