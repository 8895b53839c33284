from django.conf import settings
from django.db import models

from accounts.models import User


class LastChallenge(models.Model):
    """The settings of a person's latest challenge, as the fields of its form."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    choices = models.JSONField(default=dict)

    def __str__(self) -> str:
        return str(self.user)


def last_choices(user: User | None) -> dict[str, str]:
    last = LastChallenge.objects.filter(user=user).first() if user else None
    return last.choices if last else {}


def remember_choices(user: User, choices: dict[str, str]) -> None:
    """The other games' options stay as they were."""
    defaults = {"choices": last_choices(user) | choices}
    LastChallenge.objects.update_or_create(user=user, defaults=defaults)


def hand_over_choices(guest: User, heir: User) -> None:
    if choices := last_choices(guest):
        remember_choices(heir, choices)


def export_choices(user: User) -> dict[str, object]:
    return {"last_challenge": last_choices(user)}
