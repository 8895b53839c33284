import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.matches.models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0018_people"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="in_event",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="notice",
            name="event_key",
            field=models.CharField(blank=True, max_length=16),
        ),
        migrations.AlterField(
            model_name="match",
            name="ending",
            field=models.CharField(
                blank=True,
                choices=[
                    ("played-out", "played to the end"),
                    ("resigned", "ended by resignation"),
                    ("stopped", "ended as it stood"),
                    ("aborted", "aborted"),
                    ("abandoned", "abandoned"),
                    ("closed", "closed before it began"),
                ],
                max_length=16,
            ),
        ),
        migrations.AlterField(
            model_name="notice",
            name="kind",
            field=models.CharField(
                choices=[
                    ("time-low", "Time running low"),
                    ("missed", "Missed turns"),
                    ("turn", "Your turn"),
                    ("overdue", "Players who are late"),
                    ("invitation", "Invitations"),
                    ("event", "Events"),
                    ("result", "Results"),
                    ("declined", "Declined invitations"),
                    ("removed", "Lost seats"),
                    ("closed", "Closed tables"),
                ],
                max_length=16,
            ),
        ),
        migrations.AlterField(
            model_name="notice",
            name="match",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="games.match",
            ),
        ),
        migrations.AlterField(
            model_name="report",
            name="topic",
            field=models.CharField(
                choices=[
                    ("message", "A message"),
                    ("name", "A name"),
                    ("conduct", "Conduct"),
                    ("event", "An event’s name"),
                    ("appeal", "An appeal"),
                ],
                max_length=16,
            ),
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.matches.models.new_match_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                ("games", models.JSONField()),
                ("rounds", models.PositiveSmallIntegerField()),
                (
                    "speed",
                    models.CharField(
                        choices=[("live", "live"), ("async", "over days")],
                        default="live",
                        max_length=8,
                    ),
                ),
                ("table_size", models.PositiveSmallIntegerField(default=4)),
                (
                    "seating",
                    models.CharField(
                        choices=[("mixed", "Mixed"), ("swiss", "Swiss")],
                        default="mixed",
                        max_length=8,
                    ),
                ),
                ("has_final", models.BooleanField(default=False)),
                ("allows_bots", models.BooleanField(default=True)),
                ("rated", models.BooleanField(default=False)),
                ("listed", models.BooleanField(default=False)),
                ("announced", models.BooleanField(default=False)),
                ("turn_seconds", models.PositiveIntegerField(null=True)),
                ("round_minutes", models.PositiveIntegerField(null=True)),
                ("starts_at", models.DateTimeField(null=True)),
                ("time_zone", models.CharField(blank=True, max_length=64)),
                ("days_between_rounds", models.PositiveSmallIntegerField(null=True)),
                ("weekly", models.BooleanField(default=False)),
                ("hidden", models.BooleanField(default=False)),
                ("name_is_fixed", models.BooleanField(default=False)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("playing", "Playing"),
                            ("finished", "Finished"),
                        ],
                        default="open",
                        max_length=8,
                    ),
                ),
                ("round", models.PositiveSmallIntegerField(default=0)),
                ("round_began_at", models.DateTimeField(null=True)),
                ("draft", models.JSONField(null=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("active_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("ended_at", models.DateTimeField(null=True)),
                ("revision", models.PositiveIntegerField(default=0)),
                ("due_at", models.DateTimeField(db_index=True, null=True)),
                ("reminded", models.BooleanField(default=False)),
                ("places_are_stale", models.BooleanField(default=False)),
                ("told_round", models.PositiveSmallIntegerField(default=0)),
                (
                    "season",
                    models.CharField(
                        db_index=True, default=games.matches.models.new_match_id, max_length=16
                    ),
                ),
                (
                    "deputy",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "organiser",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="organised_events",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "successor",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.event",
                    ),
                ),
            ],
            options={
                "ordering": ["-created_at", "id"],
            },
        ),
        migrations.CreateModel(
            name="Fixture",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("round", models.PositiveSmallIntegerField()),
                ("number", models.PositiveSmallIntegerField()),
                ("people", models.JSONField()),
                ("is_final", models.BooleanField(default=False)),
                ("corrected_ranks", models.JSONField(default=list)),
                ("correction", models.CharField(blank=True, max_length=200)),
                (
                    "event",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="fixtures",
                        to="games.event",
                    ),
                ),
                (
                    "match",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="fixture",
                        to="games.match",
                    ),
                ),
            ],
            options={
                "ordering": ["event_id", "round", "number"],
            },
        ),
        migrations.CreateModel(
            name="Participant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("is_program", models.BooleanField(default=False)),
                ("withdrawn", models.BooleanField(default=False)),
                ("removed", models.BooleanField(default=False)),
                ("place", models.PositiveSmallIntegerField(null=True)),
                ("points", models.FloatField(default=0)),
                (
                    "event",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="participants",
                        to="games.event",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="participations",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(
                condition=models.Q(("ended_at", None), ("listed", True)),
                fields=["created_at"],
                name="event_listed",
            ),
        ),
        migrations.AddConstraint(
            model_name="fixture",
            constraint=models.UniqueConstraint(
                fields=("event", "round", "number"), name="one_fixture_each"
            ),
        ),
        migrations.AddConstraint(
            model_name="participant",
            constraint=models.UniqueConstraint(fields=("event", "user"), name="joined_once"),
        ),
    ]
