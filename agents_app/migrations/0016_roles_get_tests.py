from typing import Any

from django.db import migrations


def grant(apps: Any, schema_editor: Any) -> None:
    """A ready-made role that exists already may do with teams' tests whatever it may do with agents."""
    alias = schema_editor.connection.alias
    roles = apps.get_model("auth", "Group").objects.using(alias).filter(name__in=["Editor", "Viewer"])
    types = apps.get_model("contenttypes", "ContentType").objects.using(alias)
    permissions = apps.get_model("auth", "Permission").objects.using(alias)
    for verb in ("add", "change", "delete", "view"):
        for role in roles.filter(
            permissions__content_type__app_label="agents_app", permissions__codename=f"{verb}_agent"
        ):
            # Django makes permissions only after the last migration.
            test, _created = types.get_or_create(app_label="agents_app", model="teamtest")
            permission, _created = permissions.get_or_create(
                content_type=test, codename=f"{verb}_teamtest", defaults={"name": f"Can {verb} team test"}
            )
            role.permissions.add(permission)


class Migration(migrations.Migration):
    dependencies = [
        ("agents_app", "0015_team_tests"),
        ("auth", "0012_alter_user_first_name_max_length"),
        ("contenttypes", "0002_remove_content_type_name"),
    ]

    operations = [migrations.RunPython(grant, migrations.RunPython.noop)]
