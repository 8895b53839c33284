from collections.abc import Callable

from django.db import transaction
from django.utils.translation import gettext as _
from msgspec import Struct
from msgspec.structs import replace

from accounts.models import User
from games.catalog import find_game
from games.features.alerts.tables import alert_about_table
from games.matches.models import Match, Seat, Speed, Status
from games.matches.refusals import Conflict, Forbidden, Invalid
from games.matches.render.tables import PlayerTable
from games.matches.setup.admission import obstacle
from games.matches.setup.numbers import numbers_of, site_numbers
from games.matches.setup.opening import Setup, new_table
from games.matches.setup.seating import take_seat
from games.matches.store.editing import edit_match, store
from games.matches.store.guards import require_real_match
from games.matches.store.loaded_match import LoadedMatch

# A race has no clock for turns, and strangers need one.
TURN_SECONDS_AFTER_A_RACE = 120
# Called with a match and the table that has just been opened after it. `games/hooks.py` fills it.
table_follows: list[Callable[[Match, Match], None]] = []


class NextGame(Struct, frozen=True):
    game: str
    # The ids of the seats whose players go on.
    players: list[int]
    newcomers: int = 0
    in_turns: bool = False


def require_may_ask(last: LoadedMatch, user: User) -> None:
    if not (last.seat_of(user.pk) or last.match.host_id == user.pk):
        raise Forbidden(_("Only those who were at the table can ask for a rematch."))
    require_real_match(last)
    if not (last.match.is_over and last.match.started_at):
        raise Conflict(_("A rematch has to wait until this match is over."))


def rematch(match_id: str, user: User) -> str:
    """Return the id of the rematch. It holds everyone's seat, and starts when all have come.

    The order of the seats stays, but the second seat now goes first.
    """
    with edit_match(match_id) as last:
        match = last.match
        require_may_ask(last, user)
        if match.rematch is None or match.rematch.is_over:
            match.rematch = _open_next(last, user, _same_setup(match), may_go_on(last, user))
        elif last.seat_of(user.pk) and match.rematch.started_at is None:
            take_seat(match.rematch.id, user)
        return match.rematch.id


def another_game(match_id: str, user: User, choice: NextGame) -> str:
    """Like a rematch, but of another game. Bots make way if it has fewer seats."""
    with edit_match(match_id) as last:
        match, game = last.match, find_game(choice.game)
        require_may_ask(last, user)
        if match.rematch and not match.rematch.is_over:
            if match.rematch.game == game.slug:
                return rematch(match_id, user)
            text = _("Someone has already opened a table of %s. Go back to join it.")
            raise Conflict(text % find_game(match.rematch.game).name)
        chosen = [seat for seat in may_go_on(last, user) if seat.pk in choice.players]
        people, most = [seat for seat in chosen if not seat.bot], max(game.seat_counts)
        if (room := most - len(people) - choice.newcomers) < 0:
            text = _("%(game)s is for at most %(most)d players. Choose who sits this one out.")
            raise Invalid(text % {"game": game.name, "most": most})
        _require_device_owners(last, people)
        seats = people + [seat for seat in chosen if seat.bot][:room]
        setup = replace(
            _same_setup(match),
            game=game.slug,
            seats=min(n for n in game.seat_counts if n >= len(seats) + choice.newcomers),
            options=game.over_days_options if choice.in_turns else {},
            numbers=site_numbers(game),
        )
        if match.listed and last.game.is_race(match.options):
            setup = replace(setup, turn_seconds=TURN_SECONDS_AFTER_A_RACE)
        match.rematch = _open_next(last, user, setup, seats)
        return match.rematch.id


def may_go_on(last: LoadedMatch, asker: User) -> list[Seat]:
    """The seats of the bots, and of the people who have neither resigned nor been deleted."""
    return [
        seat
        for seat in last.seats
        if seat.bot
        or seat.controller_id == asker.pk
        or (seat.controller_id and not _left(last, seat))
    ]


def offer_rematch(
    loaded: LoadedMatch, seat: Seat | None, medium: str, table: PlayerTable
) -> PlayerTable:
    if not (rematch_id := loaded.match.rematch_id):
        return table
    following = Match.objects.filter(pk=rematch_id).only("status", "game", "seat_count").first()
    if following is None or following.is_over:
        return table
    if following.game != loaded.match.game:
        table = replace(table, next_game=find_game(following.game).name)
    if seat is None:
        return replace(table, rematch="watch", follows_rematch=True)
    own = Seat.objects.filter(match=rematch_id, user=seat.user_id).only("invited").first()
    # Following takes a seat automatically, so it must not accept an invitation or ignore a block.
    follows = own is not None and not (own.invited or _left(loaded, seat))
    can_join = own is not None or (
        following.status == Status.OPEN and following.seats.count() < following.seat_count
    )
    return replace(table, rematch="join" if can_join else "watch", follows_rematch=follows)


def refresh_earlier_table(loaded: LoadedMatch) -> None:
    """The earlier table offers this rematch. A raised revision makes its sockets resend it."""
    if loaded.match.starts_when_full and "status" in loaded.match.changed_fields():
        earlier = Match.objects.filter(rematch=loaded.match)
        transaction.on_commit(earlier.mark_changed, robust=True)


def _left(loaded: LoadedMatch, seat: Seat) -> bool:
    """Whether a person has resigned, and so has everyone on their device."""
    return all(one.resigned for one in loaded.seats_of(seat.controller_id))


def _kept_of(seat: Seat, loaded: LoadedMatch) -> dict[str, object]:
    names = ["gets_hints", "open_hand"]
    if loaded.game.is_race(loaded.match.options):
        names += ["head_start_ms", "highlights_playable"]
    return {name: getattr(seat, name) for name in names}


def _require_device_owners(last: LoadedMatch, people: list[Seat]) -> None:
    for seat in people:
        if (owner := last.seat_of(seat.device_owner_id)) and owner not in people:
            text = _("%(name)s plays on the device of %(owner)s, so %(owner)s has to play too.")
            raise Invalid(text % {"name": seat.name, "owner": owner.name})


def _same_setup(match: Match) -> Setup:
    return Setup(
        game=match.game,
        seats=match.seat_count,
        options=match.options,
        numbers=numbers_of(match),
        speed=match.speed,
        turn_seconds=match.turn_seconds,
        highlights_playable=match.highlights_playable,
        listed=match.listed,
        rated=match.wants_rating,
        starts_when_full=True,
    )


def _open_next(last: LoadedMatch, host: User, setup: Setup, seats: list[Seat]) -> Match:
    match, loaded = last.match, new_table(host, setup)
    loaded.match.removed_user_ids = [pk for pk in match.removed_user_ids if pk != host.pk]
    # This checks each player only against the host. `store` separates others who block each other.
    welcome = [seat for seat in seats if seat.user and not obstacle(loaded, seat.user)]
    new_seats = {}
    for seat in seats:
        if seat.bot:
            new_seats[seat] = loaded.add_seat(bot=seat.bot, name=seat.name)
        elif seat.user and (seat.user == host or seat in welcome):
            held = loaded.add_seat(reserved=seat.user != host, **_kept_of(seat, loaded))
            new_seats[seat] = held
            held.give_to(seat.user)
            held.invited = held.reserved and match.speed == Speed.ASYNC
    for seat in sorted(seats, key=lambda seat: seat.pk):
        if owner := seat.device_owner_id and loaded.seat_of(seat.device_owner_id):
            new_seats[seat] = loaded.add_seat(
                device_owner=owner.user, name=seat.name, is_guest=True, **_kept_of(seat, loaded)
            )
    if setup.game == match.game:
        first_seat_last = [*last.seats[1:], last.seats[0]]
        loaded.arrange([new_seats[seat] for seat in first_seat_last if seat in new_seats])
        loaded.match.seats_arranged = True
    store(loaded)
    for hook in table_follows:
        hook(match, loaded.match)
    # A page that still shows the result follows by itself, and an invitation has its own alert.
    elsewhere = {seat.user_id for seat in last.seats if not seat.connected}
    awaited = {seat.user_id for seat in loaded.seats if seat.reserved and not seat.invited}
    told = list(filter(None, awaited & elsewhere))
    is_other = setup.game != match.game
    alert_about_table(loaded, told, "rematch/alert.html", host=host.name, is_other=is_other)
    return loaded.match
