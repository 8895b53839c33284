from collections.abc import Callable

from django.db import transaction
from django.utils.translation import gettext as _
from msgspec.structs import replace

from accounts.models import User
from games.features.alerts.tables import alert_about_table
from games.matches.models import Match, Seat, Speed, Status
from games.matches.refusals import Conflict, Forbidden
from games.matches.render.tables import PlayerTable
from games.matches.setup.admission import obstacle
from games.matches.setup.opening import Setup, new_table
from games.matches.setup.seating import take_seat
from games.matches.store.editing import edit_match, store
from games.matches.store.guards import require_real_match
from games.matches.store.loaded_match import LoadedMatch

# Called with a match and the table that has just been opened after it. `games/hooks.py` fills it.
table_follows: list[Callable[[Match, Match], None]] = []


def rematch(match_id: str, user: User) -> str:
    """Return the id of the rematch. It holds everyone's seat, and starts when all have come."""
    with edit_match(match_id) as last:
        match = last.match
        if not (last.seat_of(user.pk) or match.host_id == user.pk):
            raise Forbidden(_("Only those who were at the table can ask for a rematch."))
        require_real_match(last)
        if not (match.is_over and match.started_at):
            raise Conflict(_("A rematch has to wait until this match is over."))
        if match.rematch is None or match.rematch.is_over:
            match.rematch = _open_rematch(last, user).match
        elif last.seat_of(user.pk) and match.rematch.started_at is None:
            take_seat(match.rematch.id, user)
        return match.rematch.id


def offer_rematch(
    loaded: LoadedMatch, seat: Seat | None, medium: str, table: PlayerTable
) -> PlayerTable:
    if not (rematch_id := loaded.match.rematch_id):
        return table
    status = Match.objects.filter(pk=rematch_id).values_list("status", flat=True).first()
    if status not in {Status.OPEN, Status.PLAYING}:
        return table
    if seat is None:
        return replace(table, rematch="watch", follows_rematch=True)
    own = Seat.objects.filter(match=rematch_id, user=seat.user_id).only("invited").first()
    # Following takes a seat automatically, so it must not accept an invitation or ignore a block.
    follows = own is not None and not (own.invited or _left(loaded, seat))
    can_join = own is not None or status == Status.OPEN
    return replace(table, rematch="join" if can_join else "watch", follows_rematch=follows)


def refresh_earlier_table(loaded: LoadedMatch) -> None:
    """The earlier table offers this rematch. A raised revision makes its sockets resend it."""
    if loaded.match.starts_when_full and "status" in loaded.match.changed_fields():
        earlier = Match.objects.filter(rematch=loaded.match)
        transaction.on_commit(earlier.mark_changed, robust=True)


def _left(loaded: LoadedMatch, seat: Seat) -> bool:
    """Whether a person has resigned, and so has everyone on their device."""
    return all(one.resigned for one in loaded.seats_of(seat.user_id))


def _kept_of(seat: Seat) -> dict[str, object]:
    names = ("head_start_ms", "highlights_playable", "gets_hints", "open_hand")
    return {name: getattr(seat, name) for name in names}


def _open_rematch(last: LoadedMatch, host: User) -> LoadedMatch:
    match = last.match
    setup = Setup(
        game=match.game,
        seats=match.seat_count,
        options=match.options,
        speed=match.speed,
        turn_seconds=match.turn_seconds,
        highlights_playable=match.highlights_playable,
        listed=match.listed,
        rated=match.wants_rating,
        starts_when_full=True,
    )
    loaded = new_table(host, setup)
    loaded.match.removed_user_ids = [pk for pk in match.removed_user_ids if pk != host.pk]
    # This checks each player only against the host. `store` separates others who block each other.
    welcome = [s for s in last.seats if s.user and not (_left(last, s) or obstacle(loaded, s.user))]
    for seat in last.seats:
        if seat.bot:
            loaded.add_seat(bot=seat.bot, name=seat.name)
        elif seat.user and (seat.user == host or seat in welcome):
            held = loaded.add_seat(reserved=seat.user != host, **_kept_of(seat))
            held.give_to(seat.user)
            held.invited = held.reserved and match.speed == Speed.ASYNC
    for seat in sorted(last.seats, key=lambda seat: seat.pk):
        if owner := seat.device_owner_id and loaded.seat_of(seat.device_owner_id):
            loaded.add_seat(
                device_owner=owner.user, name=seat.name, is_guest=True, **_kept_of(seat)
            )
    store(loaded)
    for hook in table_follows:
        hook(match, loaded.match)
    # A page that still shows the result follows by itself, and an invitation has its own alert.
    elsewhere = {seat.user_id for seat in last.seats if not seat.connected}
    awaited = {seat.user_id for seat in loaded.seats if seat.reserved and not seat.invited}
    told = list(filter(None, awaited & elsewhere))
    alert_about_table(loaded, told, "rematch/alert.html", host=host.name)
    return loaded
