from pathlib import Path

import pytest


def node_module(path):
    """A file that `npm ci` installs."""
    file = Path(__file__).resolve().parents[2] / "node_modules" / path
    if not file.exists():
        pytest.skip("The Node packages are not installed: run `npm ci`")
    return file
