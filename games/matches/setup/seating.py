"""The waiting room's actions: taking and arranging seats, adding bots, starting and closing."""

from django.db.models import Count, Q
from django.utils.translation import gettext as _

from accounts.models import User
from games.catalog import bots
from games.engine.chance import system_random
from games.matches.models import EndedBy, Ending, Status
from games.matches.play.lifecycle import begin, end_without_result
from games.matches.refusals import Invalid, TooMany
from games.matches.render.audience import refresh_presence
from games.matches.setup.admission import remove_and_bar, require_may_sit, require_new_matches
from games.matches.store.editing import edit_match
from games.matches.store.finding import under_way_for
from games.matches.store.guards import (
    own_seat,
    require_host,
    require_host_or_deputy,
    require_open,
    require_room,
    require_unrated,
    seat_with_id,
)
from games.matches.store.loaded_match import LoadedMatch

DEFAULT_BOT = "normal"
BOT_NAMES = ("Finch", "Heron", "Kestrel", "Lark", "Plover", "Puffin", "Tern", "Wren")
HEAD_STARTS_MS = (500, 1000, 2000)
MOST_OPEN_TABLES = 25
MOST_TABLES_UNDER_WAY = 500


def take_seat(match_id: str, user: User, *, program: bool = False) -> LoadedMatch:
    """Asking twice is no error, and takes one seat."""
    with edit_match(match_id) as loaded:
        if program and loaded.match.listed and loaded.match.status == Status.OPEN:
            # Strangers sat down here for a rating, which a program would take away.
            require_unrated(loaded)
        if seat := loaded.seat_of(user.pk):
            if seat.reserved:
                require_open(loaded)
                require_may_sit(loaded, user)
            seat.reserved = seat.invited = False
            if program and loaded.match.status == Status.OPEN:
                seat.is_program = True
                refresh_presence(loaded)
            return loaded
        require_open(loaded)
        require_may_sit(loaded, user)
        require_room(loaded)
        loaded.add_seat(is_program=program).give_to(user)
    return loaded


def leave_seat(match_id: str, user: User) -> None:
    with edit_match(match_id) as loaded:
        require_open(loaded)
        loaded.remove_seat(own_seat(loaded, user))


def add_bot(match_id: str, user: User, level: str) -> None:
    with edit_match(match_id) as loaded:
        require_host_or_deputy(loaded, user)
        require_new_matches()
        seat_bot(loaded, level)


def remove_from_seat(match_id: str, user: User, seat_id: str) -> None:
    with edit_match(match_id) as loaded:
        if any(str(s.pk) == seat_id and s.device_owner_id == user.pk for s in loaded.seats):
            require_open(loaded)
            loaded.remove_seat(seat_with_id(loaded, seat_id))
            return
        require_host_or_deputy(loaded, user)
        if not (seat := seat_with_id(loaded, seat_id)).bot:
            require_host(loaded, user)
        remove_and_bar(loaded, seat)


def move_seat_up(match_id: str, host: User, seat_id: str) -> None:
    with edit_match(match_id) as loaded:
        require_host(loaded, host)
        seat, order = seat_with_id(loaded, seat_id), list(loaded.seats)
        order.insert(max(seat.position - 1, 0), order.pop(seat.position))
        loaded.arrange(order)
        loaded.match.seats_arranged = True


def change_head_start(match_id: str, host: User, seat_id: str) -> None:
    """Give a seat the next larger head start, or after the largest none."""
    with edit_match(match_id) as loaded:
        require_host(loaded, host)
        seat = seat_with_id(loaded, seat_id)
        if seat.bot or not loaded.game.is_race(loaded.match.options):
            raise Invalid(_("Only a person in a race can have a head start."))
        seat.head_start_ms = next((ms for ms in HEAD_STARTS_MS if ms > seat.head_start_ms), 0)


def randomise_seats(match_id: str, host: User) -> None:
    with edit_match(match_id) as loaded:
        require_host(loaded, host)
        loaded.match.seats_arranged = False


def start_match(match_id: str, user: User) -> None:
    """Bots take the seats that are still empty, or are held for someone who has not come."""
    with edit_match(match_id) as loaded:
        require_host_or_deputy(loaded, user)
        require_new_matches()
        for seat in [seat for seat in loaded.seats if seat.reserved]:
            loaded.remove_seat(seat)
        while not loaded.is_full:
            seat_bot(loaded, DEFAULT_BOT)
        begin(loaded)


def close_table(match_id: str, host: User) -> None:
    with edit_match(match_id) as loaded:
        require_host(loaded, host)
        end_without_result(loaded, Ending.CLOSED, EndedBy.HOST)


def seat_bot(loaded: LoadedMatch, level: str) -> None:
    levels = bots.levels(loaded.game)
    if level not in levels:
        raise Invalid(_("A bot’s level is one of: %(levels)s.") % {"levels": ", ".join(levels)})
    require_room(loaded)
    taken = {seat.name for seat in loaded.seats}
    loaded.add_seat(bot=level, name=system_random.choice([n for n in BOT_NAMES if n not in taken]))


def require_table_allowance(host: User) -> None:
    # The lock makes one person's simultaneous requests count each other's tables.
    User.objects.lock(host.pk)
    tables = under_way_for(host)
    counts = tables.aggregate(
        all=Count("pk"), open=Count("pk", filter=Q(status=Status.OPEN, host=host))
    )
    if counts["open"] >= MOST_OPEN_TABLES:
        message = _("You have %(count)d open tables. Start or close one of them first.")
        raise TooMany(message % {"count": counts["open"]}, retry_after=60)
    if counts["all"] >= MOST_TABLES_UNDER_WAY:
        message = _("You have %(count)d matches under way. Finish one of them first.")
        raise TooMany(message % {"count": counts["all"]}, retry_after=60)
