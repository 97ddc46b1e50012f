from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("agents_app", "0002_tool_results_and_reasoning"),
    ]

    operations = [
        migrations.AlterField(
            model_name="team",
            name="history_tokens",
            field=models.PositiveIntegerField(default=24000),
        ),
    ]
