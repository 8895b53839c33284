"""A challenge is a private table with a seat held for each rival. It begins when all accept."""

from collections.abc import Sequence
from contextlib import suppress

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils.translation import gettext as _
from msgspec.structs import replace

from accounts.models import User
from games.catalog import find_game
from games.engine.game import AnyGame
from games.features.alerts.actions import with_page_open
from games.features.invitations.actions import hold_seat
from games.matches.models import Match, Seat, Speed, Status
from games.matches.refusals import Invalid, NotFound
from games.matches.setup.opening import Setup, new_table
from games.matches.setup.seating import DEFAULT_BOT, seat_bot
from games.matches.store.editing import edit_match, store


def seats_for(game: AnyGame, rivals: int) -> int | None:
    """The smallest table that has room for the challenger and this many others."""
    return min((count for count in game.seat_counts if count > rivals), default=None)


def require_rivals(game: AnyGame, host: User | None, rivals: Sequence[User]) -> int:
    """Return the number of seats that it takes."""
    if not rivals:
        raise Invalid(_("Choose whom you want to play."))
    if host in rivals:
        raise Invalid(_("That is you."))
    if (seats := seats_for(game, len(rivals))) is None:
        text = _("%(game)s has room for you and at most %(count)d others.")
        raise Invalid(text % {"game": game.name, "count": max(game.seat_counts) - 1})
    return seats


@transaction.atomic
def challenge(host: User, rivals: Sequence[User], setup: Setup) -> Match:
    """Bots take the seats that the game needs beyond these people's, which makes it unrated."""
    seats = require_rivals(find_game(setup.game), host, rivals)
    bots = seats - 1 - len(rivals)
    rated = setup.rated and not bots
    loaded = new_table(
        host, replace(setup, seats=seats, rated=rated, listed=False, starts_when_full=True)
    )
    loaded.add_seat().give_to(host)
    for rival in rivals:
        hold_seat(loaded, host, rival, must_accept=True)
    for _bot in range(bots):
        seat_bot(loaded, DEFAULT_BOT)
    store(loaded)
    return loaded.match


def wait_for_challengers(user_ids: set[int]) -> None:
    """A live match must not begin, and its clock run, after the challenger has left the site.

    Their seat is held for them instead, and they take it again by opening the table.
    """
    tables = Match.objects.filter(host__in=user_ids, ended_at=None, status=Status.OPEN)
    invites = Exists(Seat.objects.filter(match=OuterRef("pk"), invited=True))
    challenges = tables.filter(invites, speed=Speed.LIVE, starts_when_full=True).order_by("pk")
    for match_id, host_id in challenges.values_list("pk", "host"):
        if with_page_open([host_id]):
            continue
        with suppress(NotFound), edit_match(match_id) as loaded:
            seat = loaded.seat_of(host_id)
            if seat and loaded.match.status == Status.OPEN and not seat.is_program:
                seat.reserved = True
