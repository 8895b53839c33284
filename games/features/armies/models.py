from django.conf import settings
from django.db import models

from accounts.hooks import hand_over_rows
from accounts.models import User


class FavouriteArmy(models.Model):
    """The army that a person wants to lead. `Seat.army` is the one that they got in a match."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    army = models.CharField(max_length=8)

    def __str__(self) -> str:
        return self.army


def favourite_of(user: User | None) -> str:
    """This is empty for someone to whom any army will do."""
    favourite = user and FavouriteArmy.objects.filter(user=user).first()
    return favourite.army if favourite else ""


def hand_over_army(guest: User, heir: User) -> None:
    hand_over_rows(FavouriteArmy, guest, heir)


def export_army(user: User) -> dict[str, object]:
    return {"favourite_army": favourite_of(user) or None}
