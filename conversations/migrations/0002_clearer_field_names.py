from django.db import migrations, models


class Migration(migrations.Migration):
    """Only the names in Python change. The columns keep theirs."""

    dependencies = [("conversations", "0001_initial")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.RenameField("conversation", "state", "stored_state"),
                migrations.AlterField(
                    "conversation", "stored_state", models.JSONField(db_column="state", default=dict)
                ),
                migrations.RenameField("conversation", "tip", "history_digest"),
                migrations.AlterField(
                    "conversation",
                    "history_digest",
                    models.CharField(blank=True, db_column="tip", db_index=True, max_length=64),
                ),
            ]
        )
    ]
