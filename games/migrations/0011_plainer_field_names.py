from django.db import migrations, models


class Migration(migrations.Migration):
    """Two fields get new names in Python. Their columns, and the index, stay as they are."""

    dependencies = [("games", "0010_lapsed_subscriptions")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.RemoveIndex("match", "match_guided"),
                migrations.RenameField("match", "hints", "highlights_playable"),
                migrations.RenameField("match", "guided", "is_tutorial"),
                migrations.AlterField(
                    "match",
                    "highlights_playable",
                    models.BooleanField(db_column="hints", default=False),
                ),
                migrations.AlterField(
                    "match",
                    "is_tutorial",
                    models.BooleanField(db_column="guided", default=False, editable=False),
                ),
                migrations.AddIndex(
                    "match",
                    models.Index(
                        name="match_guided",
                        fields=["ended_at"],
                        condition=models.Q(is_tutorial=True),
                    ),
                ),
            ]
        )
    ]
