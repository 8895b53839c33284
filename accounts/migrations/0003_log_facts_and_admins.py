from typing import Any

from django.db import migrations, models


def let_admins_in(apps: Any, schema_editor: Any) -> None:
    apps.get_model("accounts", "User").objects.filter(is_superuser=True).update(is_staff=True)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_last_language")]

    operations = [
        migrations.AddField(
            model_name="staffaction", name="facts", field=models.JSONField(default=dict)
        ),
        migrations.RunPython(let_admins_in, migrations.RunPython.noop),
    ]
