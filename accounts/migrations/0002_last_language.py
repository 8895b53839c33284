from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="last_language",
            field=models.CharField(blank=True, editable=False, max_length=16),
        ),
    ]
