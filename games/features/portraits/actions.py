"""The portraits, and choosing one. Each has its picture in `static/`."""

from django.db import transaction
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.matches.refusals import Invalid

PORTRAITS = {
    "fox": _("Fox"),
    "owl": _("Owl"),
    "frog": _("Frog"),
    "cat": _("Cat"),
    "octopus": _("Octopus"),
    "ninja": _("Ninja"),
    "panda": _("Panda"),
    "rabbit": _("Rabbit"),
    "pineapple": _("Pineapple"),
    "turtle": _("Turtle"),
    "crab": _("Crab"),
    "parrot": _("Parrot"),
    "knight": _("Knight"),
    "pirate": _("Pirate"),
    "dragon": _("Dragon"),
    "penguin": _("Penguin"),
}


@transaction.atomic
def choose_portrait(user: User, portrait: str) -> None:
    """With an empty name, the person has none."""
    if portrait and portrait not in PORTRAITS:
        raise Invalid(gettext("There is no such portrait."))
    # `send_missed_tables` finds the raised revisions, and pushes the tables again.
    user.seats.exclude(portrait=portrait).update(portrait=portrait)
    user.portrait = portrait
    user.save(update_fields=["portrait"])


def hand_over_portrait(guest: User, heir: User) -> None:
    if guest.portrait and not heir.portrait:
        choose_portrait(heir, guest.portrait)


def export_portrait(user: User) -> dict[str, object]:
    return {"portrait": user.portrait or None}
