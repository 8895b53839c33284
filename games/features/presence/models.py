from django.conf import settings
from django.db import models

from accounts.models import User


class Hidden(models.Model):
    """A person who appears offline. Alerts still reach them."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )

    def __str__(self) -> str:
        return str(self.user)


def appears_offline(user: User) -> bool:
    return Hidden.objects.filter(user=user).exists()


def set_appears_offline(user: User, wanted: bool) -> None:
    if wanted:
        Hidden.objects.get_or_create(user=user)
    else:
        Hidden.objects.filter(user=user).delete()


def hand_over_presence(guest: User, heir: User) -> None:
    """Logging in must not reveal someone who had just chosen to hide."""
    if appears_offline(guest):
        set_appears_offline(heir, True)


def export_presence(user: User) -> dict[str, object]:
    return {"appears_offline": appears_offline(user)}
