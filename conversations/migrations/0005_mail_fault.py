from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("conversations", "0004_sources_and_searches"),
    ]

    operations = [
        migrations.AddField(
            model_name="conversation",
            name="mail_fault",
            field=models.TextField(blank=True),
        ),
    ]
