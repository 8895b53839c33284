from django.apps.registry import Apps
from django.db import migrations, models


def forget_audiences(apps: Apps, schema_editor: object) -> None:
    """They name no language. Each socket adds itself again when it connects."""
    apps.get_model("games", "Match").objects.exclude(audience=[]).update(audience=[])


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="presence",
            name="language",
            field=models.CharField(default="en", max_length=16),
        ),
        migrations.RunPython(forget_audiences, migrations.RunPython.noop),
    ]
