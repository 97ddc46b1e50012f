from typing import Any

from django.db import migrations


def grant(apps: Any, schema_editor: Any) -> None:
    """A ready-made Operator role that exists already may keep canned replies."""
    alias = schema_editor.connection.alias
    roles = apps.get_model("auth", "Group").objects.using(alias)
    types = apps.get_model("contenttypes", "ContentType").objects.using(alias)
    permissions = apps.get_model("auth", "Permission").objects.using(alias)
    for role in roles.filter(name="Operator", permissions__codename="answer_conversation"):
        # Django makes permissions only after the last migration.
        kind, _created = types.get_or_create(app_label="conversations", model="cannedreply")
        for verb in ("add", "change", "delete", "view"):
            permission, _created = permissions.get_or_create(
                content_type=kind,
                codename=f"{verb}_cannedreply",
                defaults={"name": f"Can {verb} canned reply"},
            )
            role.permissions.add(permission)


class Migration(migrations.Migration):
    dependencies = [
        ("conversations", "0016_assigning_and_canned_replies"),
        ("auth", "0012_alter_user_first_name_max_length"),
        ("contenttypes", "0002_remove_content_type_name"),
    ]

    operations = [migrations.RunPython(grant, migrations.RunPython.noop)]
