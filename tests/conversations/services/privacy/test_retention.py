from datetime import timedelta

from django.utils import timezone

from agents_app.models import Revision
from agents_app.teams.revisions import draft_revision
from conversations.models import Conversation, Event, Job, Turn
from conversations.services.privacy.erasure import INTERVAL
from tests.support.chat import Chat
from tests.support.server import eventually


def days_ago(days):
    return timezone.now() - timedelta(days=days)


def run_retention():
    """The standing job, which emptying the database between tests has removed, falls due."""
    due = {"due_at": timezone.now(), "lease": None}
    job, _ = Job.objects.update_or_create(kind="retention", key="standing", defaults=due)
    eventually(Job.objects.filter(pk=job.pk, lease=None, due_at__gt=job.due_at + INTERVAL).exists)


def test_conversations_are_erased_once_idle_for_their_teams_days(server, key, make_team):
    make_team("solo", slug="brief", retention_days=7)
    make_team("solo", slug="forever")

    def idle(team, days, **fields):
        chat = Chat.start(server, team, key)
        chat.send("Hello")
        Conversation.objects.filter(pk=chat.id).update(
            created_at=days_ago(999), updated_at=days_ago(days), **fields
        )
        return chat.id

    kept = {idle("brief", 6), idle("forever", 900), idle("forever", 29, channel="test")}
    idle("brief", 8), idle("brief", 9), idle("forever", 31, channel="test")
    run_retention()
    assert {str(id) for id in Conversation.objects.values_list("pk", flat=True)} == kept
    assert {str(id) for id in Event.objects.values_list("conversation", flat=True)} == kept


def test_an_unpublished_retention_erases_nothing(server, start_chat):
    start_chat("solo")
    team = Conversation.objects.get().team
    team.review, team.retention_days = True, 1
    team.save()
    Conversation.objects.update(updated_at=days_ago(5))
    run_retention()
    assert Conversation.objects.exists()


def test_old_drafts_go_unless_a_test_chat_ran_on_them(server, start_chat):
    start_chat("solo").send("Hello")
    team = Conversation.objects.get().team

    def draft(instructions):
        team.review, team.instructions = True, instructions
        team.save()
        return draft_revision(team.pk)

    unused, used = draft("Unused"), draft("Used")
    Turn.objects.update(revision=used)
    Conversation.objects.update(channel="test", updated_at=days_ago(2))
    Revision.objects.update(created_at=days_ago(2))
    draft("New")
    before = set(Revision.objects.all())
    run_retention()
    assert before - set(Revision.objects.all()) == {unused}
