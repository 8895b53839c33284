from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0014_alerts"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="match",
            options={"base_manager_name": "objects", "verbose_name_plural": "matches"},
        ),
        migrations.AlterModelOptions(
            name="seat",
            options={"base_manager_name": "objects"},
        ),
        migrations.AddField(
            model_name="match",
            name="stamp",
            field=models.BigIntegerField(db_default=0, default=0, editable=False),
        ),
    ]
