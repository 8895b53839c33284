"""What merging, deleting and exporting an account do to its sets of numbers."""

from accounts.export import moment
from accounts.hooks import hand_over_rows
from accounts.models import User
from games.features.house_numbers.actions import erase_names
from games.features.house_numbers.models import KeptSet, NumberSet


def hand_over_sets(guest: User, heir: User) -> None:
    guest.number_sets.update(author=heir)
    hand_over_rows(KeptSet, guest, heir, "number_set")


def erase_sets(user: User) -> None:
    """A name can say whose set it was. The site's default stays, since the site has adopted it."""
    erase_names([*user.number_sets.filter(is_default=False).values_list("pk", flat=True)])


def export_sets(user: User) -> dict[str, object]:
    kept = NumberSet.objects.filter(keepers__user=user, is_removed=False)
    return {
        "number_sets": [
            {
                "id": one.pk,
                "game": one.game,
                "name": one.name,
                "options": one.options,
                "made_at": moment(one.created_at),
                "removed": one.is_removed,
            }
            for one in user.number_sets.all()
        ],
        "kept_number_sets": list(kept.values_list("pk", flat=True)),
    }
