"""Erases a conversation, on request or once its team has kept it long enough."""

import logging
from datetime import timedelta

from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from agents_app.models import Revision, Team
from agents_app.teams.revisions import live_revisions, spec_of
from conversations.models import Conversation, Job, Turn
from conversations.runtime.hub import hub
from conversations.runtime.threads import in_db
from conversations.services.event_log import ConversationId, locked
from conversations.services.outcomes import recount_days

logger = logging.getLogger(__name__)

INTERVAL = timedelta(minutes=10)
TEST_CHAT_LIFE = timedelta(days=30)
DRAFT_LIFE = timedelta(days=1)


def erase(conversation_id: ConversationId) -> None:
    """Delete a conversation with all its records, stop its turn and close its sockets."""
    with transaction.atomic():
        with locked(conversation_id) as log:
            log.conversation.epoch += 1
            last_active = log.conversation.updated_at
        topic = str(log.conversation.id)
        Conversation.objects.filter(pk=topic).delete()
        recount_days(log.conversation.created_at, last_active)
        transaction.on_commit(lambda: hub.publish_from_thread(topic, {"kind": "erased"}))


async def apply_retention(job: Job) -> timedelta:
    """One conversation at a time, so that turns get their share of the database in between."""
    erased = 0
    for expired in await in_db(_expired_conversations):
        while await in_db(_erase_one, expired):
            erased += 1
    await in_db(_delete_unused_drafts)
    await in_db(SessionStore.clear_expired)
    if erased:
        logger.info("Retention erased %d conversations", erased)
    return INTERVAL


def _expired_conversations() -> list[QuerySet[Conversation]]:
    """Days count from the last activity, and by the live revision, so an unpublished edit erases nothing."""
    now = timezone.now()
    rules = [Q(channel=Conversation.Channel.TEST, updated_at__lt=now - TEST_CHAT_LIFE)]
    for team_id, revision in live_revisions(Team.objects.values_list("pk", flat=True)).items():
        if days := spec_of(revision).retention_days:
            rules.append(Q(team=team_id, updated_at__lt=now - timedelta(days=days)))
    return [Conversation.objects.filter(rule).order_by("updated_at") for rule in rules]


@transaction.atomic
def _erase_one(expired: QuerySet[Conversation]) -> bool:
    # Chosen under its lock, so that one whose visitor has just come back is spared.
    chosen = expired.select_for_update(skip_locked=True).values_list("pk", flat=True).first()
    if chosen:
        erase(chosen)
    return chosen is not None


def _delete_unused_drafts() -> None:
    cutoff = timezone.now() - DRAFT_LIFE
    test_chats = Conversation.objects.filter(channel=Conversation.Channel.TEST)
    used = Turn.objects.filter(conversation__in=test_chats, revision__isnull=False).values("revision")
    being_tried = test_chats.filter(updated_at__gte=cutoff).values("team")  # may reuse a draft at any moment
    old_drafts = Revision.objects.filter(number=None, test_runs=None, created_at__lt=cutoff)
    old_drafts.exclude(pk__in=used).exclude(team__in=being_tried).delete()
