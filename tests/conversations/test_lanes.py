"""One team or receiver whose jobs hang leaves room for the others."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest
from django.db import transaction

from conversations.jobs import JOBS
from conversations.models import Job, Webhook
from conversations.runtime.runner import Runner
from conversations.runtime.threads import in_db
from conversations.services.conversations import start_conversation
from conversations.services.notifications.webhooks import issue_secret, queue_delivery
from tests.support.chat import Chat
from tests.support.server import eventually
from tests.support.tool_servers import RecordingServer


@asynccontextmanager
async def hanging_runner(name):
    """With the product's limits for that kind, under a name that no server takes jobs of."""

    async def hang(job):
        started.put_nowait(job.key)
        await asyncio.Event().wait()

    started, runner = asyncio.Queue(), Runner()
    serving = asyncio.create_task(runner.serve({"hanging": replace(JOBS[name], handler=hang)}))
    try:
        yield runner, started
    finally:
        serving.cancel()
        runner.stop_jobs()


@pytest.mark.parametrize("name", ["turn", "summary", "mail"])
async def test_a_teams_backlog_leaves_room_for_another_team(make_team, name):
    @transaction.atomic
    def queue():
        busy, calm = (start_conversation(make_team("solo", slug=slug), "api") for slug in ("busy", "calm"))
        for number in range(JOBS[name].concurrency):
            Runner().enqueue("hanging", str(number), conversation=busy)
        Runner().enqueue("hanging", "calm", conversation=calm)

    await in_db(queue)
    async with hanging_runner(name) as (runner, started), asyncio.timeout(20):
        while await started.get() != "calm":
            pass
        assert len(runner.running) == JOBS[name].per_lane + 1


@pytest.mark.slow
def test_a_hanging_receiver_holds_up_no_other(server, key, make_team):
    def webhook_for(slug, receiver):
        issue_secret(
            webhook := Webhook(url=receiver.url, events=["turn.ended"], team=make_team("solo", slug=slug))
        )
        return webhook

    with RecordingServer() as hanging, RecordingServer() as sound:
        hanging.hold()
        webhook, _ = webhook_for("busy", hanging), webhook_for("calm", sound)
        conversation = start_conversation(webhook.team, "api")
        with transaction.atomic():
            for _ in range(130):
                queue_delivery(webhook, conversation, {"type": "turn.ended"})
        hanging.wait_for(JOBS["webhook"].per_lane)

        Chat.start(server, "calm", key).send("Hello")
        sound.wait_for()

        assert len(hanging.requests) == JOBS["webhook"].per_lane
        hanging.release()
        eventually(lambda: not Job.objects.filter(kind="webhook").exists())
        assert set(webhook.deliveries.values_list("status", flat=True)) == {"delivered"}
