from typing import Any

from django.db import migrations


def grant(apps: Any, schema_editor: Any) -> None:
    """A ready-made role that exists already may see mailboxes if it may see providers."""
    alias = schema_editor.connection.alias
    roles = apps.get_model("auth", "Group").objects.using(alias).filter(name__in=["Editor", "Viewer"])
    types = apps.get_model("contenttypes", "ContentType").objects.using(alias)
    permissions = apps.get_model("auth", "Permission").objects.using(alias)
    for role in roles.filter(permissions__codename="view_provider"):
        # Django makes permissions only after the last migration.
        mailbox, _created = types.get_or_create(app_label="conversations", model="mailbox")
        permission, _created = permissions.get_or_create(
            content_type=mailbox, codename="view_mailbox", defaults={"name": "Can view mailbox"}
        )
        role.permissions.add(permission)


class Migration(migrations.Migration):
    dependencies = [
        ("conversations", "0019_mailboxes"),
        ("auth", "0012_alter_user_first_name_max_length"),
        ("contenttypes", "0002_remove_content_type_name"),
    ]

    operations = [migrations.RunPython(grant, migrations.RunPython.noop)]
