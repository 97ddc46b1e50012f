import json
from typing import Any

from django.db import migrations


def record_past_names(apps: Any, schema_editor: Any) -> None:
    AgentName, RevisionPart = (apps.get_model("agents_app", name) for name in ("AgentName", "RevisionPart"))

    def whole(team: Any, items: Any) -> list[Any]:
        if isinstance(items, list):
            return items
        parts = (RevisionPart.objects.get(team=team, digest=each) for each in whole(team, items["$parts"]))
        return [item for part in parts for item in json.loads(part.items)]

    for team in apps.get_model("agents_app", "Team").objects.all():
        rows, live, drafted = [], {}, {}
        revisions = team.revisions.order_by("id").values_list("number", "created_at", "document")
        for number, created_at, document in revisions.iterator(chunk_size=10):
            names = {
                each["slug"]: each.get("name") or each["slug"] for each in whole(team, document["agents"])
            }
            if number is None:
                drafted |= names
                continue
            for slug in [slug for slug, row in live.items() if names.get(slug) != row.name]:
                live.pop(slug).until = created_at
            for slug in names.keys() - live.keys():
                live[slug] = AgentName(team=team, slug=slug, name=names[slug], since=created_at)
                rows.append(live[slug])
        never_live = drafted.keys() - {row.slug for row in rows}
        rows += [AgentName(team=team, slug=slug, name=drafted[slug]) for slug in never_live]
        AgentName.objects.bulk_create(rows)


def forget_names(apps: Any, schema_editor: Any) -> None:
    apps.get_model("agents_app", "AgentName").objects.all().delete()


class Migration(migrations.Migration):
    dependencies = [("agents_app", "0010_agent_names")]

    operations = [migrations.RunPython(record_past_names, forget_names)]
