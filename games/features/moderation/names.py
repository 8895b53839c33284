"""Taking a name away, giving it back, and choosing another."""

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import CharField, F, Value
from django.db.models.functions import Cast, Concat
from django.utils.translation import gettext as _

from accounts.changes import Change, tell_owner
from accounts.conduct.sanctions import Measure
from accounts.models import NAME_TAKEN, Sanction, User
from accounts.names import clean_name, folded, refuse_reserved, skeleton
from games.engine.chance import system_random
from games.features.moderation.automatic_reports import watch_name
from games.matches.refusals import Conflict
from games.matches.setup.account_changes import rename_seats
from games.matches.store.finding import matches_of


def reset_name(user: User, sanction: Sanction) -> None:
    """Give a neutral name. A second reset reuses the first's, and both store the real name."""
    if earlier := user.sanctions.in_force().filter(given_name=user.name).first():
        old, given = earlier.old_name, earlier.given_name
    else:
        old = user.name
        while User.objects.resembling(
            given := f"Player {system_random.randrange(10**5, 10**6)}"
        ).exists():
            pass
    sanction.old_name, sanction.given_name = old, given
    sanction.old_folded_name = "" if user.is_guest else folded(old)
    sanction.save()
    _rename(user, given)
    _reset_companions(user)


def reset_name_again(user: User, sanction: Sanction) -> None:
    if user.name == sanction.old_name and not User.objects.resembling(sanction.given_name).exists():
        _rename(user, sanction.given_name)
        _reset_companions(user)


def restore_name(user: User, sanction: Sanction) -> None:
    """Give the old name back, unless the person has chosen another or a look-alike now exists."""
    taken = not user.is_guest and User.objects.resembling(sanction.old_name).exists()
    also_given = user.sanctions.in_force().filter(given_name=user.name).exists()
    if user.name == sanction.given_name and not (taken or also_given):
        _rename(user, sanction.old_name)


def reset_has_ended(user: User) -> bool:
    """Whether a name reset is over and the person still has the name that it gave them."""
    return user.sanctions.filter(given_name=user.name).exists() and not user.name_is_fixed


def name_for(user: User, typed: str) -> str:
    """Return the cleaned name, or raise a ValidationError that says why it is refused."""
    taken_away = user.sanctions.filter(measure=Measure.RENAMING, lifted_at=None)
    if skeleton(typed) in map(skeleton, taken_away.values_list("old_name", flat=True)):
        raise ValidationError(_("A moderator has taken that name away. Choose another."))
    if user.is_guest:
        return clean_name(typed)
    if folded(typed) != user.folded_name:
        refuse_reserved(typed)
    return User.objects.free_name(typed, owner=user)


def choose_name(user: User, typed: str) -> None:
    """Rename a person, or raise ValidationError."""
    try:
        with transaction.atomic():
            user = User.objects.lock(user.pk)
            if user.is_banned or user.name_is_fixed:
                raise Conflict(_("Your name can’t be changed now."))
            old, new = user.name, name_for(user, typed)
            if new != old:
                _rename(user, new)
                watch_name(user)
                tell_owner(user, Change.NAME, old=old, new=new)
    except IntegrityError:
        raise ValidationError(NAME_TAKEN, code="taken") from None


def _reset_companions(user: User) -> None:
    """The person typed these names too. Each becomes "Player" and the number of its seat."""
    user.companions.update(name=Concat(Value("Player "), Cast(F("position") + 1, CharField())))


def _rename(user: User, name: str) -> None:
    matches_of(user).lock()
    setattr(user, "nickname" if user.is_guest else "username", name)
    user.save(update_fields=["nickname", "username", "folded_name", "skeleton"])
    rename_seats(user)
