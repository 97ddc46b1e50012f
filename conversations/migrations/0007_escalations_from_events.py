from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef


def record_past_escalations(apps: Any, schema_editor: Any) -> None:
    Event, Escalation = (apps.get_model("conversations", name) for name in ("Event", "Escalation"))
    changes = Event.objects.filter(type="status")
    # A conversation that began at a desk has a desk's notice with no change of status before it.
    changed_before = changes.filter(conversation=OuterRef("conversation"), seq__lt=OuterRef("seq"))
    began_at_desk = Event.objects.filter(~Exists(changed_before), type="message", data__about="desk")
    for events in (
        changes.filter(data__status="with_staff"),
        Event.objects.filter(seq=1, data__role="user", conversation__in=began_at_desk.values("conversation")),
    ):
        Escalation.objects.bulk_create(
            (
                Escalation(conversation_id=id, created_at=at)
                for id, at in events.values_list("conversation", "at")
            ),
            batch_size=1000,
        )


def forget_escalations(apps: Any, schema_editor: Any) -> None:
    apps.get_model("conversations", "Escalation").objects.all().delete()


class Migration(migrations.Migration):
    dependencies = [("conversations", "0006_escalations")]

    operations = [migrations.RunPython(record_past_escalations, forget_escalations)]
