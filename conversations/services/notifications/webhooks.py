"""Webhook deliveries: queued with their event, signed as Standard Webhooks, and retried for a day."""

import base64
import hmac
import json
import random
import secrets
import time
from datetime import timedelta
from typing import Any

import httpx
from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from agents_app.network import guarded_client, private_address_warning
from agents_app.time_limits import time_limit
from conversations.models import Conversation, Delivery, Job, Webhook
from conversations.runtime.runner import runner
from conversations.runtime.threads import in_db

SECRET_PREFIX = "whsec_"
TIMEOUT_SECONDS = 15
RETRY_SECONDS = (5, 30, 300, 1800, 2 * 3600, 5 * 3600, 8 * 3600, 10 * 3600)


def issue_secret(webhook: Webhook) -> str:
    webhook.secret = SECRET_PREFIX + base64.b64encode(secrets.token_bytes(32)).decode()
    webhook.save()
    return webhook.secret


def queue_delivery(webhook: Webhook, conversation: Conversation, payload: dict[str, Any]) -> None:
    body = json.dumps(payload, ensure_ascii=False)
    _enqueue(webhook.deliveries.create(conversation=conversation, event=payload["type"], body=body))


@transaction.atomic
def resend(delivery: Delivery) -> str:
    """Send it again now, under the same id, with a full round of retries. Or return why it cannot be."""
    if obstacle := _obstacle(delivery.webhook) or private_address_warning(delivery.webhook.url):
        undelivered = Delivery.objects.exclude(status=Delivery.Status.DELIVERED)
        undelivered.filter(pk=delivery.pk).update(last_result=obstacle)
        return obstacle
    Job.objects.filter(kind="webhook", key=str(delivery.pk)).delete()
    if Delivery.objects.filter(pk=delivery.pk).update(status=Delivery.Status.PENDING):
        _enqueue(delivery)
    return ""


async def deliver(job: Job) -> timedelta | None:
    delivery = await in_db(Delivery.objects.select_related("webhook").filter(pk=job.key).first)
    if delivery is None:
        return None
    if obstacle := _obstacle(delivery.webhook):
        await in_db(_record, delivery, Delivery.Status.FAILED, obstacle, attempted=False)
        return None

    code, result = await _post(delivery)
    if httpx.codes.is_success(code):
        await in_db(_record, delivery, Delivery.Status.DELIVERED, result)
        return None
    if code == httpx.codes.GONE:
        await in_db(Webhook.objects.filter(pk=delivery.webhook_id).update, enabled=False)
    elif job.attempts <= len(RETRY_SECONDS):
        await in_db(_record, delivery, Delivery.Status.PENDING, result)
        return timedelta(seconds=RETRY_SECONDS[job.attempts - 1] * random.uniform(0.8, 1.2))
    await in_db(_record, delivery, Delivery.Status.FAILED, result)
    return None


def _enqueue(delivery: Delivery) -> None:
    receiver = str(delivery.webhook)  # webhooks with one address share a lane
    runner.enqueue("webhook", str(delivery.pk), conversation_id=delivery.conversation_id, lane=receiver)


def _obstacle(webhook: Webhook) -> str:
    if not webhook.enabled:
        return _("Not sent, because the webhook is switched off.")
    return "" if webhook.secret else _("Not sent, because the secret cannot be read. Make a new one.")


async def _post(delivery: Delivery) -> tuple[int, str]:
    """The answer's status, or 0, and a line for the log. No redirect is followed, and no body is read."""
    url, body = delivery.webhook.url, delivery.body.encode()
    try:
        async with (
            time_limit(TIMEOUT_SECONDS),
            guarded_client(timeout=None) as client,
            client.stream("POST", url, content=body, headers=_headers(delivery, body)) as response,
        ):
            code = response.status_code
    except TimeoutError:
        return 0, _("No answer within %d seconds.") % TIMEOUT_SECONDS
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        return 0, str(error)[:500] or type(error).__name__
    return code, f"HTTP {code} {httpx.codes.get_reason_phrase(code)}".strip()


def _headers(delivery: Delivery, body: bytes) -> dict[str, str]:
    key, now = base64.b64decode(delivery.webhook.secret.removeprefix(SECRET_PREFIX)), int(time.time())
    signature = hmac.digest(key, f"{delivery.pk}.{now}.".encode() + body, "sha256")
    return {
        "Content-Type": "application/json",
        "User-Agent": "Handoff",
        "webhook-id": str(delivery.pk),
        "webhook-timestamp": str(now),
        "webhook-signature": "v1," + base64.b64encode(signature).decode(),
    }


def _record(delivery: Delivery, status: str, result: str, *, attempted: bool = True) -> None:
    attempts = F("attempts") + int(attempted)
    Delivery.objects.filter(pk=delivery.pk).update(status=status, last_result=result, attempts=attempts)
