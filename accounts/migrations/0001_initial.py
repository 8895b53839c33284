import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import accounts.models
import accounts.names
import accounts.preferences


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.CreateModel(
            name="User",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                (
                    "last_login",
                    models.DateTimeField(blank=True, null=True, verbose_name="last login"),
                ),
                (
                    "is_superuser",
                    models.BooleanField(
                        default=False,
                        help_text="Designates that this user has all permissions without explicitly assigning them.",
                        verbose_name="superuser status",
                    ),
                ),
                (
                    "email",
                    models.EmailField(blank=True, max_length=254, verbose_name="email address"),
                ),
                (
                    "is_staff",
                    models.BooleanField(
                        default=False,
                        help_text="Designates whether the user can log into this admin site.",
                        verbose_name="staff status",
                    ),
                ),
                (
                    "is_active",
                    models.BooleanField(
                        default=True,
                        help_text="Designates whether this user should be treated as active. Unselect this instead of deleting accounts.",
                        verbose_name="active",
                    ),
                ),
                (
                    "date_joined",
                    models.DateTimeField(
                        default=django.utils.timezone.now, verbose_name="date joined"
                    ),
                ),
                (
                    "username",
                    models.CharField(
                        error_messages={
                            "unique": "That name is taken, or looks too much like one that is."
                        },
                        max_length=150,
                        unique=True,
                        validators=[accounts.models.validate_account_name],
                        verbose_name="name",
                    ),
                ),
                ("folded_name", accounts.names.FoldedNameField(editable=False, unique=True)),
                ("skeleton", accounts.names.SkeletonField(editable=False, unique=True)),
                ("is_guest", models.BooleanField(default=False, verbose_name="guest")),
                (
                    "nickname",
                    models.CharField(blank=True, max_length=24, verbose_name="guest name"),
                ),
                (
                    "last_seen_on",
                    models.DateField(
                        db_index=True,
                        default=accounts.models.utc_today,
                        editable=False,
                        verbose_name="last seen",
                    ),
                ),
                (
                    "last_address",
                    models.CharField(blank=True, db_index=True, editable=False, max_length=32),
                ),
                ("muted_until", models.DateTimeField(editable=False, null=True)),
                ("unrated_until", models.DateTimeField(editable=False, null=True)),
                ("suspended_until", models.DateTimeField(editable=False, null=True)),
                ("banned_until", models.DateTimeField(editable=False, null=True)),
                ("has_news", models.BooleanField(default=False, editable=False)),
                (
                    "language",
                    models.CharField(
                        blank=True,
                        choices=accounts.preferences.languages,
                        max_length=16,
                        verbose_name="language",
                    ),
                ),
                (
                    "time_zone",
                    models.CharField(
                        blank=True,
                        choices=accounts.preferences.time_zones,
                        max_length=64,
                        verbose_name="time zone",
                    ),
                ),
                (
                    "theme",
                    models.CharField(
                        choices=[("auto", "Automatic"), ("light", "Light"), ("dark", "Dark")],
                        default="auto",
                        max_length=8,
                        verbose_name="theme",
                    ),
                ),
                ("sound", models.BooleanField(default=True, verbose_name="sound")),
                (
                    "confirms_moves",
                    models.BooleanField(
                        default=False, verbose_name="confirm each move in a match over days"
                    ),
                ),
                (
                    "history_visible_to",
                    models.CharField(
                        choices=[
                            ("everyone", "Everyone"),
                            ("opponents", "Opponents"),
                            ("nobody", "Only me"),
                        ],
                        default="everyone",
                        max_length=16,
                        verbose_name="who may see your history",
                    ),
                ),
                (
                    "groups",
                    models.ManyToManyField(
                        blank=True,
                        help_text="The groups this user belongs to. A user will get all permissions granted to each of their groups.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.group",
                        verbose_name="groups",
                    ),
                ),
                (
                    "user_permissions",
                    models.ManyToManyField(
                        blank=True,
                        help_text="Specific permissions for this user.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.permission",
                        verbose_name="user permissions",
                    ),
                ),
            ],
            options={
                "verbose_name": "user",
                "verbose_name_plural": "users",
                "abstract": False,
            },
            managers=[
                ("objects", accounts.models.UserManager()),
            ],
        ),
        migrations.CreateModel(
            name="Sanction",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "measure",
                    models.CharField(
                        choices=[
                            ("warning", "Warning"),
                            ("hiding", "Message hidden"),
                            ("renaming", "Name reset"),
                            ("mute", "Mute"),
                            ("no-rating", "Barred from rated play"),
                            ("suspension", "Suspension"),
                            ("ban", "Ban"),
                        ],
                        max_length=16,
                    ),
                ),
                ("reason", models.TextField()),
                ("imposed_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("ends_at", models.DateTimeField()),
                ("lifted_at", models.DateTimeField(null=True)),
                ("old_name", models.CharField(blank=True, max_length=150)),
                ("old_folded_name", models.TextField(blank=True, db_index=True)),
                ("given_name", models.CharField(blank=True, max_length=150)),
                ("report_key", models.BigIntegerField(null=True)),
                ("appeal", models.TextField(blank=True)),
                ("answer", models.TextField(blank=True)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sanctions",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="AddressBar",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("address", models.CharField(db_index=True, max_length=32)),
                ("ends_at", models.DateTimeField()),
                (
                    "sanction",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="bars",
                        to="accounts.sanction",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="StaffAction",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("staff_name", models.CharField(max_length=150)),
                ("deed", models.CharField(max_length=80)),
                ("match_key", models.CharField(blank=True, db_index=True, max_length=16)),
                ("detail", models.TextField(blank=True)),
                (
                    "subject",
                    models.ForeignKey(
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Token",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(editable=False, max_length=64, unique=True)),
                ("label", models.CharField(max_length=40, verbose_name="label")),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("last_used_at", models.DateTimeField(blank=True, editable=False, null=True)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tokens",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Block",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("only_mutes", models.BooleanField(default=False)),
                (
                    "owner",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="blocks",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "target",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="blocked_by",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("owner", "target"), name="one_block_each")
                ],
            },
        ),
    ]
