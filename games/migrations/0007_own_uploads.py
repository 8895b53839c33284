import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import games.matches.models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_staff_log_and_appeals"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="upload",
            name="original",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="games.match",
            ),
        ),
        migrations.AddField(
            model_name="upload",
            name="uploader",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="uploads",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AlterField(
            model_name="match",
            name="secret",
            field=models.CharField(
                db_index=True,
                default=games.matches.models.new_match_secret,
                editable=False,
                max_length=64,
            ),
        ),
    ]
