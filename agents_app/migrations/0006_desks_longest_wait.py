from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("agents_app", "0005_needed_secrets"),
    ]

    operations = [
        migrations.AddField(
            model_name="agent",
            name="wait_minutes",
            field=models.PositiveIntegerField(blank=True, null=True, verbose_name="longest wait, in minutes"),
        ),
        migrations.AlterField(
            model_name="agent",
            name="email",
            field=models.EmailField(blank=True, max_length=254, verbose_name="e-mail when nobody answers"),
        ),
    ]
