from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def place_stored_calls(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Each goes right after the message that led to it."""
    turn = apps.get_model("conversations", "Turn").objects.filter(pk=models.OuterRef("turn"))
    apps.get_model("conversations", "ToolRun").objects.filter(turn__position__isnull=False).update(
        position=models.Subquery(turn.values("position")), step=models.Subquery(turn.values("first_seq"))
    )


class Migration(migrations.Migration):
    dependencies = [
        ("conversations", "0002_clearer_field_names"),
    ]

    operations = [
        migrations.AddField(
            model_name="toolrun",
            name="position",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="toolrun",
            name="step",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="toolrun",
            name="written_arguments",
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name="turn",
            name="flag",
            field=models.CharField(
                blank=True,
                choices=[
                    ("unbacked_claim", "The agent spoke of an action as done before any tool had acted"),
                    ("unkept_promise", "The agent said that it would act or hand over, and did neither"),
                ],
                max_length=24,
            ),
        ),
        migrations.RunPython(place_stored_calls, migrations.RunPython.noop),
    ]
