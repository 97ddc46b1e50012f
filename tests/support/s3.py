"""A throwaway S3 server on loopback, which checks signatures."""

import shutil
import socket
import subprocess

import pytest

from tests.support.server import ROOT
from tests.support.services import Service

KEY, SECRET = "tests", "not-a-real-secret"


class S3(Service):
    def __init__(self):
        self.program = shutil.which("rclone", path=ROOT / ".tools/bin") or shutil.which("rclone")
        # Debian 12's is older than `serve s3`.
        if not self.program or b" s3 " not in subprocess.check_output([self.program, "serve", "--help"]):
            pytest.skip("rclone 1.65 or later is not installed")

    @property
    def settings(self):
        return {
            "HANDOFF_FILES_BUCKET": "bucket/handoff",
            "AWS_ENDPOINT_URL_S3": f"http://127.0.0.1:{self.port}",
            "AWS_ACCESS_KEY_ID": KEY,
            "AWS_SECRET_ACCESS_KEY": SECRET,
            "AWS_DEFAULT_REGION": "us-east-1",
            "AWS_EC2_METADATA_DISABLED": "true",
            "no_proxy": "127.0.0.1",
        }

    def objects(self):
        return [path for path in (self.folder / "root/bucket/handoff").rglob("*") if path.is_file()]

    def prepare(self):
        (self.folder / "root/bucket").mkdir(parents=True)

    def launch(self, **options):
        listen = ["--addr", f"127.0.0.1:{self.port}", "--auth-key", f"{KEY},{SECRET}"]
        return subprocess.Popen([self.program, "serve", "s3", "root", *listen], **options)

    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
