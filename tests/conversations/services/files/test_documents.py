import sys
from subprocess import PIPE, Popen

from conversations.services.files import documents
from tests.support.server import ROOT


def test_a_reader_whose_worker_has_died_ends_quietly():
    command = [sys.executable, "-m", documents.__name__, ".txt"]
    with Popen(command, cwd=ROOT, stdin=PIPE, stdout=PIPE, stderr=PIPE) as reader:
        reader.stdout.close()
        reader.stdin.write(b"An invoice.")
        reader.stdin.close()

        assert reader.stderr.read() == b""
