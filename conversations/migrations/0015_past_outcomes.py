from typing import Any

from django.db import migrations
from django.db.models import DecimalField, Exists, F, OuterRef, Subquery
from django.db.models.fields.json import KT
from django.db.models.functions import Cast, Coalesce


def record_past_outcomes(apps: Any, schema_editor: Any) -> None:
    names = ("Conversation", "Turn", "Event", "Receipt", "Escalation")
    conversations, turns, events, receipts, escalations = (
        apps.get_model("conversations", name).objects for name in names
    )
    amount = DecimalField(max_digits=18, decimal_places=10)
    conversations.filter(usage__has_key="known_cost").update(cost=Cast(KT("usage__known_cost"), amount))
    conversations.filter(usage__unpriced=True).update(cost=None)

    said = events.filter(turn=OuterRef("pk"), data__role="agent")
    last_turns = turns.filter(number=F("conversation__turn_count"), status="completed")
    answers = last_turns.filter(Exists(said), ~Exists(said.filter(data__offers_person=True)))
    answers = answers.filter(fallback="") | answers.filter(unfitted=False)
    conversations.filter(pk__in=answers.values("conversation")).update(answered=True)

    escalated = conversations.filter(pk__in=escalations.values("conversation"))
    first = escalations.filter(conversation=OuterRef("conversation")).order_by("created_at")
    hops = receipts.filter(conversation=OuterRef("pk")).values("source")
    before = hops.filter(created_at__lte=Subquery(first.values("created_at")[:1])).order_by("-seq")
    escalated.update(escalated_from=Coalesce(before[:1], hops.order_by("seq")[:1], "owner"))
    for id in list(escalated.values_list("pk", flat=True)):
        told = events.filter(conversation=id, type__in=["handoff", "status", "message"]).order_by("seq")
        if (seconds := first_response(told.values_list("at", "data"))) is not None:
            conversations.filter(pk=id).update(first_response_seconds=seconds)


def first_response(events: Any) -> int | None:
    """A wait begins with a desk's notice, unless that says that staff have stepped in unasked."""
    since, unasked = None, False
    for at, data in events:
        if "trigger" in data:
            unasked = data["trigger"] == "staff"
        elif data.get("status") in ("open", "closed"):
            since = None
        elif data.get("about") == "desk" and not unasked:
            since = since or at
        elif data.get("role") == "staff":
            return since and round((at - since).total_seconds())
    return None


def let_editors_export(apps: Any, schema_editor: Any) -> None:
    roles = apps.get_model("auth", "Group").objects
    for role in roles.filter(name="Editor", permissions__codename="view_conversation"):
        # Django makes permissions only after the last migration.
        types = apps.get_model("contenttypes", "ContentType").objects
        permission, _created = apps.get_model("auth", "Permission").objects.get_or_create(
            content_type=types.get(app_label="conversations", model="conversation"),
            codename="export_conversation",
            defaults={"name": "Can export lists that hold visitors' words"},
        )
        role.permissions.add(permission)


class Migration(migrations.Migration):
    dependencies = [
        ("conversations", "0014_ratings_and_outcomes"),
        ("auth", "0012_alter_user_first_name_max_length"),
        ("contenttypes", "0002_remove_content_type_name"),
    ]

    operations = [
        migrations.RunPython(record_past_outcomes, migrations.RunPython.noop),
        migrations.RunPython(let_editors_export, migrations.RunPython.noop),
    ]
