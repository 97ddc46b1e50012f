"""Runs the command in its arguments with the tests pointed at a throwaway PostgreSQL."""

import os
import subprocess
import sys

from tests.support.services import Postgres

if __name__ == "__main__":
    with Postgres() as postgres:
        sys.exit(subprocess.call(sys.argv[1:], env={**os.environ, "HANDOFF_TEST_DATABASE_URL": postgres.url}))
