from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("agents_app", "0017_chat_ratings"),
    ]

    operations = [
        migrations.AddField(
            model_name="team",
            name="languages",
            field=models.JSONField(blank=True, default=list, verbose_name="languages"),
        ),
    ]
