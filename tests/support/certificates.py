"""A certificate authority for the tests' own TLS servers."""

import atexit
import os
import ssl
import tempfile
from functools import cache
from pathlib import Path

import trustme


@cache
def authority():
    return trustme.CA()


@cache
def trusted_certificates():
    """A file for SSL_CERT_FILE: the authority, and whatever this machine trusts already."""
    usual = ssl.get_default_verify_paths().cafile
    with tempfile.NamedTemporaryFile(suffix=".pem", delete=False) as file:
        file.write(authority().cert_pem.bytes() + (Path(usual).read_bytes() if usual else b""))
    atexit.register(os.unlink, file.name)
    return file.name
