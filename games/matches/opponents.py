"""Which matches of a history were against someone."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import User
from accounts.names import folded
from games.matches.models import FORMER_PLAYER, Seat
from games.matches.placing import Placing

# In place of a user's id: all whose accounts are deleted.
FORMER_PLAYERS = 0
# No account can have a colon in its name.
GUEST_PREFIX = "guest:"


def shared_with(user_id: int | None) -> Q:
    return Q(Exists(Placing.objects.filter(match=OuterRef("match"), user=user_id)))


def against_person(user_id: int) -> Q:
    if user_id == FORMER_PLAYERS:
        return shared_with(None)
    return shared_with(user_id) & ~Q(user=user_id)


def against_name(typed: str, history: QuerySet[Placing]) -> Q:
    """The account of this name, or else the guests and bots, or else all with it in their name.

    Only opponents in `history` count, so the answer tells nothing of matches that are not in it.
    """
    account = User.objects.named(typed)
    if account and history.filter(against_person(account.pk)).exists():
        return against_person(account.pk)
    wanted, seats = folded(typed), Seat.objects.all()
    if wanted.startswith(GUEST_PREFIX):
        wanted, seats = wanted.removeprefix(GUEST_PREFIX).strip(), seats.filter(is_guest=True)
    # The databases fold letter case each in its own way, and SQLite only that of ASCII.
    met = seats.filter(match__in=history.values("match")).exclude(pk__in=history.values("seat"))
    names = met.values_list("name", flat=True).distinct()
    spellings = {name: folded(name or str(FORMER_PLAYER)) for name in names}
    whole = [name for name, spelling in spellings.items() if spelling == wanted]
    fitting = whole or [name for name, spelling in spellings.items() if wanted in spelling]
    namesakes = seats.filter(match=OuterRef("match"), name__in=fitting)
    return Q(Exists(namesakes.exclude(pk=OuterRef("seat"))))
