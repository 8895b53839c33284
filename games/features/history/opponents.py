"""Filters that find a person's matches against a given opponent."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import User
from accounts.names import folded
from games.matches.models import FORMER_PLAYER, Placing, Seat

# This user id stands for all deleted accounts together.
FORMER_PLAYERS = 0
# No account can have a colon in its name.
GUEST_PREFIX = "guest:"


def shared_with(user_id: int | None) -> Q:
    return Q(Exists(Placing.objects.filter(match=OuterRef("match"), user=user_id)))


def against_person(user_id: int) -> Q:
    if user_id == FORMER_PLAYERS:
        return shared_with(None)
    return shared_with(user_id) & ~Q(user=user_id)


def against_name(typed: str, person: User, history: QuerySet[Placing]) -> Q:
    """Find the account of this name, or else guests and bots of this name, or else part of a name.

    Only opponents in `history` count, so the answer reveals nothing about hidden matches.
    """
    account = User.objects.named(typed)
    if account and history.filter(against_person(account.pk)).exists():
        return against_person(account.pk)
    wanted, seats = folded(typed), Seat.objects.filter(match=OuterRef("match"))
    if wanted.startswith(GUEST_PREFIX):
        wanted, seats = wanted.removeprefix(GUEST_PREFIX).strip(), seats.filter(is_guest=True)
    # SQLite ignores case only in ASCII. That is enough for bots; people's names are folded here.
    spellings = {name: folded(name or str(FORMER_PLAYER)) for name in _names_met(person)}
    same = [name for name, spelling in spellings.items() if spelling == wanted]
    whole = _any_rival(seats.filter(Q(name__in=same) | Q(name__iexact=wanted)))
    if history.filter(whole).exists():
        return whole
    longer = [name for name, spelling in spellings.items() if wanted in spelling]
    return _any_rival(seats.filter(Q(name__in=longer) | Q(name__icontains=wanted)))


def _names_met(person: User) -> set[str]:
    """All opponents' names. A guest can have one for each table, and a deleted account's is ""."""
    rivals = User.objects.filter(pk__in=person.rivalries.values("opponent"))
    accounts = rivals.filter(is_guest=False).values_list("username", flat=True)
    guests = Seat.objects.filter(user__in=rivals.filter(is_guest=True))
    return {"", *accounts, *guests.values_list("name", flat=True).distinct()}


def _any_rival(seats: QuerySet[Seat]) -> Q:
    return Q(Exists(seats.exclude(pk=OuterRef("seat"))))
