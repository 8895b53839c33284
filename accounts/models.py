"""Users, API tokens and revocations."""

from datetime import date, datetime
from typing import Any, ClassVar
from zoneinfo import ZoneInfo

from django.conf import settings
from django.contrib.auth import models as auth
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.conduct.blocks import Block
from accounts.conduct.sanctions import AddressBar, Measure, Sanction
from accounts.conduct.staff_log import StaffAction
from accounts.names import FoldedNameField, SkeletonField
from accounts.preferences import Audience, Theme, languages, time_zones, zone_named

__all__ = ["AddressBar", "Block", "Revocation", "Sanction", "StaffAction", "Token", "User"]

NAME_TAKEN = _("That name is taken, or looks too much like one that is.")


def utc_today() -> date:
    return timezone.now().date()


def is_in_future(moment: datetime | None) -> bool:
    return moment is not None and moment > timezone.now()


def validate_account_name(name: str) -> None:
    names.clean_account_name(name)


class UserManager(auth.UserManager["User"]):
    @classmethod
    def normalize_email(cls, email: str | None) -> str:
        """allauth finds an address only in lower case."""
        return super().normalize_email(email).lower()

    def named(self, name: str) -> "User | None":
        """The account with this name, in any letter case."""
        return self.filter(folded_name=names.folded(name), is_guest=False).first()

    def lock(self, pk: int) -> "User":
        """Lock a user for this transaction, so that their requests see each other's changes."""
        return self.select_for_update(no_key=True).get(pk=pk)

    def resembling(self, name: str) -> models.QuerySet["User"]:
        same = models.Q(folded_name=names.folded(name))
        taken_away = Sanction.objects.filter(old_folded_name=names.folded(name), lifted_at=None)
        alike = models.Q(skeleton=names.skeleton(name))
        return self.filter(same | alike | models.Q(pk__in=taken_away.values("user")))

    def free_name(self, typed: str, owner: "User | None" = None) -> str:
        """The name for a new account or for `owner`, or a ValidationError that says why not."""
        name = names.clean_account_name(typed)
        if any(user != owner for user in self.resembling(name)):
            raise ValidationError(NAME_TAKEN, code="taken")
        return name

    def create_user(self, username: str, *args: Any, **fields: Any) -> "User":
        return super().create_user(self.free_name(username), *args, **fields)

    def create_superuser(self, username: str, *args: Any, **fields: Any) -> "User":
        return super().create_superuser(self.free_name(username), *args, **fields)


class User(auth.AbstractUser):
    """A person with an account, or a guest: someone known only by a cookie or a personal link."""

    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    username = models.CharField(
        _("name"),
        max_length=150,
        unique=True,
        validators=[validate_account_name],
        error_messages={"unique": NAME_TAKEN},
    )
    # Both must be unique, since a letter and its capital can resemble different letters.
    folded_name = FoldedNameField(unique=True, editable=False)
    skeleton = SkeletonField(unique=True, editable=False)
    is_guest = models.BooleanField(_("guest"), default=False)
    nickname = models.CharField(_("guest name"), max_length=names.LONGEST_NAME, blank=True)
    last_seen_on = models.DateField(
        _("last seen"), default=utc_today, editable=False, db_index=True
    )

    # A keyed hash of the network address of the latest visit.
    last_address = models.CharField(max_length=32, blank=True, editable=False, db_index=True)
    # Mail and pushes use this language if the person has chosen none.
    last_language = models.CharField(max_length=16, blank=True, editable=False)

    # What the sanctions in force add up to, so that checking them costs no query.
    muted_until = models.DateTimeField(null=True, editable=False)
    unrated_until = models.DateTimeField(null=True, editable=False)
    suspended_until = models.DateTimeField(null=True, editable=False)
    banned_until = models.DateTimeField(null=True, editable=False)
    has_news = models.BooleanField(default=False, editable=False)

    language = models.CharField(_("language"), max_length=16, choices=languages, blank=True)
    time_zone = models.CharField(_("time zone"), max_length=64, choices=time_zones, blank=True)
    theme = models.CharField(_("theme"), max_length=8, choices=Theme, default=Theme.AUTO)
    sound = models.BooleanField(_("sound"), default=True)
    # The name of one of the site's own pictures, or blank.
    portrait = models.CharField(max_length=16, blank=True, default="", db_default="")
    confirms_moves = models.BooleanField(_("confirm each move in a match over days"), default=False)
    history_visible_to = models.CharField(
        _("who may see your history"), max_length=16, choices=Audience, default=Audience.EVERYONE
    )

    objects: ClassVar[UserManager] = UserManager()

    def __str__(self) -> str:
        return self.name

    def save(self, **options: Any) -> None:
        # Django would insert a row that is gone, and so bring back an account deleted meanwhile.
        super().save(**{"force_update": not self._state.adding, **options})

    def clean(self) -> None:
        super().clean()
        self.username = names.tidy_account_name(self.username)
        if User.objects.resembling(self.username).exclude(pk=self.pk).exists():
            raise ValidationError(NAME_TAKEN, code="taken")

    @property
    def name(self) -> str:
        return self.nickname if self.is_guest else self.username

    @property
    def notice_language(self) -> str:
        return self.language or self.last_language or settings.LANGUAGE_CODE

    @property
    def zone(self) -> ZoneInfo:
        return zone_named(self.time_zone)

    @property
    def is_banned(self) -> bool:
        return is_in_future(self.banned_until)

    @property
    def is_suspended(self) -> bool:
        return self.is_banned or is_in_future(self.suspended_until)

    @property
    def is_muted(self) -> bool:
        return self.is_suspended or is_in_future(self.muted_until)

    @property
    def name_is_fixed(self) -> bool:
        return self.sanctions.in_force().filter(measure=Measure.RENAMING).exists()

    def may_act_against(self, other: "User") -> bool:
        """A moderator is staff, and an admin is a superuser too."""
        above_staff = self.is_superuser and not other.is_superuser
        return self.is_staff and (above_staff or not (other.is_staff or other.is_superuser))

    get_full_name = get_short_name = __str__


class Token(models.Model):
    """A key to the API. Only its hash is kept."""

    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True, editable=False)
    label = models.CharField(_("label"), max_length=40)
    created_at = models.DateTimeField(auto_now_add=True)
    last_used_at = models.DateTimeField(null=True, blank=True, editable=False)

    def __str__(self) -> str:
        return self.label


class RevocationManager(models.Manager["Revocation"]):
    def note(self, moments: dict[str, datetime]) -> None:
        rows = [Revocation(key, at) for key, at in moments.items()]
        self.bulk_create(rows, update_conflicts=True, update_fields=["at"], unique_fields=["key"])


class Revocation(models.Model):
    """A hash of something that no longer lets anyone in. `revocations.py` makes them."""

    key = models.CharField(primary_key=True, max_length=64)
    at = models.DateTimeField()

    objects = RevocationManager()

    def __str__(self) -> str:
        return self.key
