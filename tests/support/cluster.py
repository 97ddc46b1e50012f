"""Several real workers on a throwaway PostgreSQL and Redis, set up and watched only from outside."""

import os
import subprocess
from contextlib import ExitStack

from tests.support.chat import Chat
from tests.support.server import MANAGE, Server
from tests.support.services import Postgres, Redis

SET_UP = """
from django.core.management import call_command
from conversations.models import ApiKey
from conversations.services.access import issue_key

call_command("migrate", verbosity=0)
print(issue_key(ApiKey(name="cluster", can_configure=True, can_edit_shared=True)))
"""


class Cluster:
    def __init__(self, **env):
        self.postgres, self.redis = Postgres(), Redis()
        self.env = env
        self.started = []  # every worker there has been

    def __enter__(self):
        with ExitStack() as self.stack:
            self.stack.enter_context(self.postgres)
            self.stack.enter_context(self.redis)
            self.env |= {
                "DATABASE_URL": self.postgres.url,
                "REDIS_URL": self.redis.url,
                "HANDOFF_EMBEDDING_MODEL": "",
            }
            self.key = self.shell(SET_UP).split()[-1]
            self.stack = self.stack.pop_all()
        return self

    def __exit__(self, *exception):
        self.stack.close()

    @property
    def alive(self):
        return [worker for worker in self.started if worker.process.poll() is None]

    @property
    def log(self):
        return "".join(worker.log for worker in self.started)

    def shell(self, script):
        command = [*MANAGE, "shell", "--no-imports", "--settings=handoffsite.settings", "-c", script]
        return subprocess.check_output(command, env=os.environ | self.env, text=True)

    def workers(self, count):
        """That many, with new ones started in place of any that have died."""
        launched = [Server(**self.env) for _ in range(count - len(self.alive))]
        for worker in launched:
            self.stack.callback(worker.kill)
        self.started += [self.stack.enter_context(worker) for worker in launched]
        return self.alive

    def put_team(self, provider, shop):
        """A front desk that can pass to billing, whose one tool calls the shop."""
        refund = {"slug": "refund", "description": "Refund.", "method": "POST", "url": f"{shop.url}/refunds"}
        team = {
            "slug": "desk",
            "public": True,
            "providers": [{"slug": "strict", "kind": "openai_compatible", "base_url": provider.url}],
            "models": [{"slug": "main", "name": "main", "provider": "strict"}],
            "tools": [{**refund, "parameters": {"order_id": "The order number"}}],
            "default_model": "main",
            "router": {"mode": "agents"},
            "agents": [{"slug": "front", "tools": ["refund"]}, {"slug": "billing", "tools": ["refund"]}],
            "edges": [{"source": "front", "target": "billing", "context": "full"}],
        }
        team["edges"].append({"source": "billing", "target": "front", "context": "full"})
        headers = {"Authorization": f"Bearer {self.key}"}
        response = self.alive[0].http.put("/api/v1/teams/desk/", json=team, headers=headers)
        assert response.is_success, response.text

    def chat(self, worker):
        return Chat.start(worker, "desk", self.key)
