from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("agents_app", "0004_libraries"),
    ]

    operations = [
        migrations.AddField(
            model_name="provider",
            name="needs_key",
            field=models.BooleanField(default=False, verbose_name="needs an API key"),
        ),
        migrations.AddField(
            model_name="tool",
            name="needs_headers",
            field=models.JSONField(blank=True, default=list, verbose_name="secret headers that it needs"),
        ),
    ]
