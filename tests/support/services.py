"""Throwaway PostgreSQL and Redis servers on loopback, which a test may stop and start."""

import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest
import redis

PATIENCE = 60


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Service:
    stop_signal = signal.SIGTERM

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="handoff-service-"))
        self.port, self.process = free_port(), None
        try:
            self.prepare()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self.folder)

    def prepare(self):
        pass

    def start(self):
        if self.process:
            return
        log = self.folder / "log"
        with log.open("a") as output:
            self.process = self.launch(stdout=output, stderr=output, cwd=self.folder)
        deadline = time.monotonic() + PATIENCE
        while not self.answers():
            assert self.process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.05)

    def stop(self):
        if self.process:
            self.process.send_signal(self.stop_signal)
            self.process.wait(PATIENCE)
            self.process = None

    def kill(self):
        """As in a crash: it and its children get no chance to finish anything."""
        for pid in [*self._halt_and_list_children(), self.process.pid]:
            os.kill(pid, signal.SIGKILL)
        self.process.wait(PATIENCE)
        self.process = None

    def _halt_and_list_children(self):
        self.process.send_signal(signal.SIGSTOP)  # first, so that it starts no more children
        os.waitpid(self.process.pid, os.WUNTRACED)
        listed = Path(f"/proc/{self.process.pid}/task/{self.process.pid}/children").read_text()
        return [int(pid) for pid in listed.split()]


class Postgres(Service):
    stop_signal = signal.SIGINT  # does not wait for clients to leave

    def __init__(self):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        initdb = shutil.which("initdb") or (debian and debian[-1])
        if not initdb:
            pytest.skip("PostgreSQL is not installed")
        self.programs = Path(initdb).resolve().parent
        nobody = pwd.getpwnam("nobody")  # PostgreSQL will not run as root
        as_nobody = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        self.account = as_nobody if os.geteuid() == 0 else {}

    @property
    def url(self):
        return f"postgres://handoff@127.0.0.1:{self.port}/postgres"

    def prepare(self):
        if self.account:
            os.chown(self.folder, self.account["user"], self.account["group"])
        options = ["--username=handoff", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        command = [self.programs / "initdb", *options, "data"]
        made = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, **self.account)
        assert made.returncode == 0, made.stderr

    def launch(self, **options):
        address = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        command = [self.programs / "postgres", "-D", "data", *address, "-F", "-N", "200"]
        return subprocess.Popen(command, **options, **self.account)

    def answers(self):
        try:
            return bool(self.query("SELECT 1"))
        except psycopg.OperationalError:
            return False

    @contextmanager
    def frozen(self):
        """Its sockets stay open, and nothing answers on them."""
        children = self._halt_and_list_children()
        try:
            for pid in children:
                os.kill(pid, signal.SIGSTOP)
            yield
        finally:
            for pid in children:
                os.kill(pid, signal.SIGCONT)
            self.process.send_signal(signal.SIGCONT)

    @contextmanager
    def stopped(self):
        self.stop()
        try:
            yield
        finally:
            self.start()

    def query(self, sql, *parameters):
        with psycopg.connect(self.url, autocommit=True) as connection:
            cursor = connection.execute(sql, parameters)
            return cursor.fetchall() if cursor.description else []


class Redis(Service):
    def __init__(self):
        self.program = shutil.which("redis-server") or shutil.which("valkey-server")
        if not self.program:
            pytest.skip("Redis is not installed")

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def launch(self, **options):
        command = [self.program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        return subprocess.Popen(command, **options)

    def answers(self):
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.ping()
        except redis.ConnectionError:
            return False
