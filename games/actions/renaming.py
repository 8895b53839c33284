"""Taking a name away, giving it back, and choosing another."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.conduct.sanctions import Measure
from accounts.models import Sanction, User
from accounts.names import clean_name, folded, refuse_reserved
from games.actions.change import hold_all
from games.actions.flagging import watch_name
from games.actions.lots import lots
from games.actions.people import rename_seats
from games.actions.refusals import Conflict
from games.matches.own import under_way_for


def reset_name(user: User, sanction: Sanction) -> None:
    while User.objects.resembling(given := f"Player {lots.randrange(10**5, 10**6)}").exists():
        pass
    sanction.old_name, sanction.given_name = user.name, given
    sanction.old_folded_name = "" if user.is_guest else folded(user.name)
    sanction.save()
    _rename(user, given)


def restore_name(user: User, sanction: Sanction) -> None:
    """Unless the person has chosen another since, or a look-alike has taken its place."""
    taken = not user.is_guest and User.objects.resembling(sanction.old_name).exists()
    if user.name == sanction.given_name and not taken:
        _rename(user, sanction.old_name)


def name_is_fixed(user: User) -> bool:
    return user.sanctions.in_force().filter(measure=Measure.RENAMING).exists()


def may_choose_name(user: User) -> bool:
    return user.sanctions.filter(given_name=user.name).exists() and not name_is_fixed(user)


@transaction.atomic
def choose_name(user: User, typed: str) -> None:
    """After a reset has ended. A name that won't do raises ValidationError."""
    if not may_choose_name(user):
        raise Conflict(_("Your name can’t be changed now."))
    refuse_reserved(typed)
    _rename(user, clean_name(typed) if user.is_guest else User.objects.free_name(typed))
    watch_name(user)


def _rename(user: User, name: str) -> None:
    hold_all(under_way_for(user))
    setattr(user, "nickname" if user.is_guest else "username", name)
    user.save(update_fields=["nickname", "username", "folded_name", "skeleton"])
    rename_seats(user)
