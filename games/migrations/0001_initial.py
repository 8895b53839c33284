import datetime

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.features.site_settings.models
import games.matches.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Admission",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=games.features.site_settings.models._new_key,
                        max_length=32,
                        unique=True,
                    ),
                ),
                ("uses_left", models.PositiveSmallIntegerField()),
                (
                    "ends_at",
                    models.DateTimeField(
                        default=games.features.site_settings.models._in_a_fortnight
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Match",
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
                ("game", models.CharField(max_length=32)),
                ("rules", models.PositiveSmallIntegerField()),
                ("options", models.JSONField(default=dict)),
                ("seat_count", models.PositiveSmallIntegerField()),
                (
                    "speed",
                    models.CharField(
                        choices=[("live", "live"), ("async", "over days")],
                        default="live",
                        max_length=8,
                    ),
                ),
                ("turn_seconds", models.PositiveIntegerField(blank=True, null=True)),
                ("hints", models.BooleanField(default=False)),
                ("wants_rating", models.BooleanField(default=False)),
                ("rated", models.BooleanField(default=False)),
                (
                    "secret",
                    models.CharField(
                        default=games.matches.models.new_match_secret, editable=False, max_length=64
                    ),
                ),
                ("host_connected", models.BooleanField(default=False)),
                ("host_gone", models.BooleanField(default=False)),
                ("listed", models.BooleanField(default=False)),
                ("starts_when_full", models.BooleanField(default=False)),
                ("seats_arranged", models.BooleanField(default=False)),
                ("removed_user_ids", models.JSONField(default=list)),
                ("declined_user_ids", models.JSONField(default=list)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "open"),
                            ("playing", "playing"),
                            ("finished", "finished"),
                            ("aborted", "aborted"),
                        ],
                        default="open",
                        max_length=8,
                    ),
                ),
                (
                    "ending",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("played-out", "played to the end"),
                            ("resigned", "ended by resignation"),
                            ("aborted", "aborted"),
                            ("abandoned", "abandoned"),
                            ("closed", "closed before it began"),
                        ],
                        max_length=16,
                    ),
                ),
                ("paused", models.BooleanField(default=False)),
                ("held", models.BooleanField(default=False)),
                ("annulled", models.BooleanField(default=False)),
                ("adjourned", models.BooleanField(default=False)),
                ("audience", models.JSONField(default=list, editable=False)),
                ("revision", models.PositiveIntegerField(default=0)),
                ("log_length", models.PositiveIntegerField(default=0)),
                ("chance_entries", models.PositiveIntegerField(default=0)),
                ("snapshot", models.TextField(blank=True, editable=False)),
                ("deadlines", models.JSONField(default=list, editable=False)),
                ("downtime", models.DurationField(default=datetime.timedelta)),
                ("due_at", models.DateTimeField(blank=True, null=True)),
                ("stopped_at", models.DateTimeField(blank=True, null=True)),
                ("outage", models.DurationField(blank=True, null=True)),
                ("outage_ended_at", models.DateTimeField(blank=True, null=True)),
                ("outage_version", models.PositiveIntegerField(default=0)),
                ("banked_clock", models.JSONField(default=list, editable=False)),
                ("racing", models.BooleanField(default=False)),
                ("race", models.JSONField(default=dict, editable=False)),
                ("resumes_at", models.DateTimeField(blank=True, null=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("started_at", models.DateTimeField(blank=True, db_index=True, null=True)),
                ("ended_at", models.DateTimeField(blank=True, null=True)),
                ("awaits_archive", models.BooleanField(default=False)),
                ("review_asked", models.BooleanField(default=False, editable=False)),
                ("archive_fault", models.TextField(blank=True)),
                (
                    "host",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="hosted",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "rematch",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.match",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "matches",
            },
        ),
        migrations.CreateModel(
            name="Census",
            fields=[
                ("day", models.DateField(primary_key=True, serialize=False)),
                ("players", models.PositiveIntegerField()),
                ("matches", models.PositiveIntegerField()),
                ("open_reports", models.PositiveIntegerField()),
            ],
            options={
                "verbose_name_plural": "censuses",
            },
        ),
        migrations.CreateModel(
            name="Configuration",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "signups",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("invited", "By invitation"),
                            ("closed", "Closed"),
                        ],
                        default="open",
                        max_length=8,
                        verbose_name="sign-ups",
                    ),
                ),
                ("guests", models.BooleanField(default=True, verbose_name="guest play")),
                ("new_matches", models.BooleanField(default=True, verbose_name="new matches")),
                ("banner", models.CharField(blank=True, max_length=200, verbose_name="banner")),
                ("word_list", models.TextField(blank=True, verbose_name="word list")),
                ("ratings_stale", models.BooleanField(default=False, editable=False)),
            ],
        ),
        migrations.CreateModel(
            name="Heartbeat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="NoticeChoices",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("muted", models.JSONField(default=dict)),
                ("has_quiet_hours", models.BooleanField(default=False)),
                ("quiet_from", models.TimeField(default=datetime.time(22, 0))),
                ("quiet_until", models.TimeField(default=datetime.time(8, 0))),
            ],
            options={
                "verbose_name_plural": "notice choices",
            },
        ),
        migrations.CreateModel(
            name="Page",
            fields=[
                (
                    "slug",
                    models.CharField(
                        choices=[
                            ("conduct", "Conduct"),
                            ("privacy", "Privacy"),
                            ("imprint", "Imprint"),
                        ],
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("text", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name="Sender",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("served_at", models.CharField(default="http://127.0.0.1:8000", max_length=300)),
                ("push_key", models.TextField(editable=False)),
            ],
        ),
        migrations.CreateModel(
            name="Sweep",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Upload",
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
                ("record", models.BinaryField()),
                (
                    "created_at",
                    models.DateTimeField(db_index=True, default=django.utils.timezone.now),
                ),
            ],
        ),
        migrations.CreateModel(
            name="WebProcess",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("seen_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Archive",
            fields=[
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="games.match",
                    ),
                ),
                ("record", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("actor", models.CharField(max_length=6)),
                ("move", models.TextField()),
                ("at", models.DateTimeField()),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="games.match",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "entries",
            },
        ),
        migrations.CreateModel(
            name="Holiday",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("starts_at", models.DateTimeField()),
                ("ends_at", models.DateTimeField()),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="holidays",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Message",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "room",
                    models.CharField(
                        choices=[("players", "Players"), ("spectators", "Spectators")],
                        max_length=16,
                    ),
                ),
                ("text", models.TextField(blank=True)),
                (
                    "phrase",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("hello", "Hello!"),
                            ("good-luck", "Good luck!"),
                            ("nice-move", "Nice move!"),
                            ("oops", "Oops!"),
                            ("moment", "One moment, please."),
                            ("thanks", "Thank you!"),
                            ("well-played", "Well played!"),
                            ("again", "One more?"),
                            ("bye", "I have to go. Bye!"),
                        ],
                        max_length=16,
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="messages",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "hidden_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="accounts.sanction",
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="messages",
                        to="games.match",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("turn", "Your turn"),
                            ("time-low", "Time running low"),
                            ("invitation", "Invitations"),
                            ("result", "Results"),
                        ],
                        max_length=16,
                    ),
                ),
                (
                    "channel",
                    models.CharField(choices=[("push", "Push"), ("mail", "Mail")], max_length=4),
                ),
                ("shown_by_log", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField()),
                ("due_at", models.DateTimeField(db_index=True)),
                ("failures", models.PositiveSmallIntegerField(default=0)),
                ("reached", models.JSONField(default=list)),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.match",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notices",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Pace",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "channel",
                    models.CharField(choices=[("push", "Push"), ("mail", "Mail")], max_length=4),
                ),
                ("next_at", models.DateTimeField()),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Rating",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=32)),
                (
                    "speed",
                    models.CharField(
                        choices=[("live", "live"), ("async", "over days")], max_length=8
                    ),
                ),
                ("mu", models.FloatField(default=25.0)),
                ("sigma", models.FloatField(default=8.333333333333334)),
                ("matches", models.PositiveIntegerField(default=0)),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="ratings",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ReadMark",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("last_read", models.BigIntegerField()),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.match",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("matter", models.CharField(db_index=True, max_length=80)),
                (
                    "topic",
                    models.CharField(
                        choices=[
                            ("message", "A message"),
                            ("name", "A name"),
                            ("conduct", "Conduct"),
                            ("appeal", "An appeal"),
                        ],
                        max_length=16,
                    ),
                ),
                ("subject_name", models.CharField(max_length=150)),
                ("opened_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("settled_at", models.DateTimeField(db_index=True, null=True)),
                ("settled_by", models.CharField(blank=True, max_length=150)),
                ("upheld", models.BooleanField(default=False)),
                (
                    "match",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="reports",
                        to="games.match",
                    ),
                ),
                (
                    "sanction",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="accounts.sanction",
                    ),
                ),
                (
                    "subject",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="reports",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Complaint",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "ground",
                    models.CharField(
                        choices=[
                            ("insult", "Insults or hate"),
                            ("spam", "Spam"),
                            ("cheating", "Cheating"),
                            ("stalling", "Stalling or quitting"),
                            ("other", "Something else"),
                            ("word", "A word on the list"),
                            ("quitting", "Frequent quitting"),
                            ("reactions", "Reactions that no human has"),
                            ("feeding", "Wins fed by a few accounts"),
                            ("appeal", "An appeal"),
                        ],
                        max_length=16,
                    ),
                ),
                ("remark", models.TextField(blank=True)),
                ("evidence", models.JSONField(default=dict)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "reporter",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="complaints",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "message",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.message",
                    ),
                ),
                (
                    "report",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="complaints",
                        to="games.report",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Rivalry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("listed", models.BooleanField()),
                ("met", models.PositiveIntegerField(default=0)),
                ("ahead", models.PositiveIntegerField(default=0)),
                ("behind", models.PositiveIntegerField(default=0)),
                (
                    "opponent",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rivalries",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "rivalries",
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveSmallIntegerField()),
                ("bot", models.CharField(blank=True, max_length=8)),
                ("name", models.CharField(blank=True, max_length=150)),
                ("is_guest", models.BooleanField(default=False)),
                ("is_program", models.BooleanField(default=False)),
                ("connected", models.BooleanField(default=False)),
                ("reserved", models.BooleanField(default=False)),
                ("invited", models.BooleanField(default=False)),
                ("has_moved", models.BooleanField(default=False)),
                ("misses_in_a_row", models.PositiveSmallIntegerField(default=0)),
                ("stand_in_entries", models.JSONField(default=list)),
                ("forced_entries", models.JSONField(default=list)),
                ("timed_out_on", models.CharField(blank=True, max_length=40)),
                ("delegates", models.BooleanField(default=False)),
                (
                    "proposal",
                    models.CharField(
                        blank=True,
                        choices=[("pause", "Pause"), ("later", "Later"), ("resume", "Resume")],
                        max_length=8,
                    ),
                ),
                ("resigned", models.BooleanField(default=False)),
                ("banned_until", models.DateTimeField(blank=True, null=True)),
                ("forfeited", models.BooleanField(default=False)),
                ("turn_since", models.DateTimeField(blank=True, null=True)),
                ("turn_ends_at", models.DateTimeField(blank=True, null=True)),
                ("reminded", models.BooleanField(default=False)),
                ("overdue_on", models.CharField(blank=True, max_length=40)),
                ("missed_turns", models.PositiveSmallIntegerField(default=0)),
                ("holiday_until", models.DateTimeField(blank=True, null=True)),
                ("note", models.TextField(blank=True)),
                ("seen_version", models.PositiveIntegerField(default=0)),
                ("draft", models.JSONField(default=list, editable=False)),
                ("draft_edits", models.PositiveIntegerField(default=0)),
                ("hints_used", models.PositiveIntegerField(default=0)),
                ("hint_asked_on", models.CharField(blank=True, editable=False, max_length=40)),
                ("hint", models.JSONField(default=list, editable=False)),
                ("hint_version", models.PositiveIntegerField(default=0, editable=False)),
                ("round_trip_ms", models.PositiveIntegerField(blank=True, null=True)),
                ("head_start_ms", models.PositiveSmallIntegerField(default=0)),
                ("locked_until", models.DateTimeField(blank=True, null=True)),
                ("reactions_ms", models.JSONField(default=list)),
                ("rank", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("score", models.IntegerField(blank=True, null=True)),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="games.match",
                    ),
                ),
                (
                    "rating",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.rating",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Placing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=32)),
                (
                    "speed",
                    models.CharField(
                        choices=[("live", "live"), ("async", "over days")], max_length=8
                    ),
                ),
                ("listed", models.BooleanField()),
                ("ended_at", models.DateTimeField()),
                ("rank", models.PositiveSmallIntegerField()),
                ("score", models.IntegerField()),
                ("points", models.IntegerField(null=True)),
                ("change", models.IntegerField(null=True)),
                ("provisional", models.BooleanField(default=False)),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="placings",
                        to="games.match",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="placings",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="placing",
                        to="games.seat",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Subscription",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("session_key", models.CharField(db_index=True, max_length=40)),
                ("endpoint", models.CharField(max_length=2000, unique=True)),
                ("p256dh", models.CharField(max_length=88)),
                ("auth", models.CharField(max_length=24)),
                ("not_before", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="subscriptions",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Presence",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("round_trip_ms", models.PositiveIntegerField(null=True)),
                ("medium", models.CharField(max_length=4)),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.match",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "process",
                    models.ForeignKey(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        to="games.webprocess",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Review",
            fields=[
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="games.match",
                    ),
                ),
                ("decisions", models.PositiveIntegerField()),
                ("done", models.PositiveIntegerField(default=0)),
                ("found", models.JSONField(default=list, editable=False)),
                ("stirred_at", models.DateTimeField(default=django.utils.timezone.now, null=True)),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("stirred_at__isnull", False)),
                        fields=["stirred_at"],
                        name="review_under_way",
                    )
                ],
            },
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="match_due"
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("listed", True)),
                fields=["status", "-created_at"],
                name="match_in_lobby",
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("awaits_archive", True)),
                fields=["ended_at"],
                name="match_to_archive",
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("ended_at__isnull", True)),
                fields=["host"],
                name="match_hosted_now",
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("archive_fault", ""), _negated=True),
                fields=["ended_at"],
                name="match_faulty",
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("ending", "closed")), fields=["ended_at"], name="match_closed"
            ),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(fields=("match", "number"), name="one_entry_each"),
        ),
        migrations.AddConstraint(
            model_name="pace",
            constraint=models.UniqueConstraint(fields=("user", "channel"), name="one_pace_each"),
        ),
        migrations.AddIndex(
            model_name="rating",
            index=models.Index(fields=["game", "speed", "-mu", "matches"], name="rating_on_board"),
        ),
        migrations.AddConstraint(
            model_name="rating",
            constraint=models.UniqueConstraint(
                fields=("user", "game", "speed"), name="one_rating_each"
            ),
        ),
        migrations.AddConstraint(
            model_name="readmark",
            constraint=models.UniqueConstraint(fields=("match", "user"), name="one_mark_each"),
        ),
        migrations.AddConstraint(
            model_name="report",
            constraint=models.UniqueConstraint(
                condition=models.Q(("settled_at", None)), fields=("matter",), name="one_open_report"
            ),
        ),
        migrations.AddConstraint(
            model_name="rivalry",
            constraint=models.UniqueConstraint(
                fields=("user", "opponent", "listed"), name="one_rivalry_each"
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("turn_since__isnull", False)),
                fields=["user"],
                name="seat_on_turn",
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["match", "name", "id"], name="seat_by_name"),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("rank__isnull", True)),
                fields=["user", "match"],
                name="seat_unranked",
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("match", "user"), name="one_seat_each"),
        ),
        migrations.AddIndex(
            model_name="placing",
            index=models.Index(
                fields=["user", "ended_at", "match", "game", "speed", "listed", "rank", "score"],
                name="placing_of_user",
            ),
        ),
        migrations.AddIndex(
            model_name="placing",
            index=models.Index(fields=["match", "user", "rank"], name="placing_in_match"),
        ),
        migrations.AddIndex(
            model_name="placing",
            index=models.Index(
                condition=models.Q(("points__isnull", False)),
                fields=["user", "game", "speed", "id", "points"],
                name="placing_rated",
            ),
        ),
    ]
