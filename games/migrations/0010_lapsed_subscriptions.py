from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0009_absences_and_endings"),
    ]

    operations = [
        migrations.AddField(
            model_name="subscription",
            name="has_lapsed",
            field=models.BooleanField(default=False),
        ),
    ]
