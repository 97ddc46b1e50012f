"""The product's settings, kept away from the developer's own data, keys and servers."""

import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    ours = name.startswith(("HANDOFF_", "OTEL_")) and not name.startswith("HANDOFF_TEST_")
    if ours or name.endswith("_API_KEY") or name in ("DATABASE_URL", "REDIS_URL"):
        del os.environ[name]

os.environ["HANDOFF_DATA_DIR"] = tempfile.mkdtemp(prefix="handoff-test-")
atexit.register(shutil.rmtree, os.environ["HANDOFF_DATA_DIR"], ignore_errors=True)
# Every test comes from one address. Those about limits start servers with limits of their own.
for use in ("CONVERSATIONS", "MESSAGES", "FILES", "SOCKETS", "REQUESTS"):
    os.environ[f"HANDOFF_{use}_PER_MINUTE"] = "0"
if url := os.environ.get("HANDOFF_TEST_DATABASE_URL"):
    os.environ["DATABASE_URL"] = url

from handoffsite.settings import *  # noqa: E402, F403
from handoffsite.settings import DATA_DIR, DATABASES, MIDDLEWARE  # noqa: E402

if not url:
    # A file, because the server's threads must see what a test has written.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}

# Quick, for signing in within the test process. A browser test signs in with a session cookie.
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

# Only real servers are asked for static files. Each test client would list them all anew.
MIDDLEWARE.remove("servestatic.middleware.ServeStaticMiddleware")
