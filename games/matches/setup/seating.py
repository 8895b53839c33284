"""Who sits where, until the match begins."""

from django.db.models import Count, Q
from django.utils.translation import gettext as _

from accounts.models import User
from games.catalog import bots
from games.engine.chance import lots
from games.matches.models import EndedBy, Ending, Status
from games.matches.play.lifecycle import begin, call_off
from games.matches.refusals import Invalid, TooMany
from games.matches.render.audience import count_heads
from games.matches.setup.admission import require_new_matches, require_welcome, turn_out
from games.matches.store.editing import changing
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
from games.matches.store.loaded_match import Table

DEFAULT_BOT = "normal"
BOT_NAMES = ("Finch", "Heron", "Kestrel", "Lark", "Plover", "Puffin", "Tern", "Wren")
HEAD_STARTS_MS = (500, 1000, 2000)
MOST_OPEN_TABLES = 25
MOST_TABLES_UNDER_WAY = 500


def take_seat(match_id: str, user: User, *, program: bool = False) -> Table:
    """Asking twice is no error, and takes one seat."""
    with changing(match_id) as table:
        if program and table.match.listed and table.match.status == Status.OPEN:
            # Strangers sat down here for a rating, which a program would take away.
            require_unrated(table)
        if seat := table.seat_of(user.pk):
            if seat.reserved:
                require_open(table)
                require_welcome(table, user)
            seat.reserved = seat.invited = False
            if program and table.match.status == Status.OPEN:
                seat.is_program = True
                count_heads(table)
            return table
        require_open(table)
        require_welcome(table, user)
        require_room(table)
        table.add_seat(is_program=program).give_to(user)
        match = table.match
        match.declined_user_ids = [pk for pk in match.declined_user_ids if pk != user.pk]
    return table


def leave_seat(match_id: str, user: User) -> None:
    with changing(match_id) as table:
        require_open(table)
        table.remove_seat(own_seat(table, user))


def add_bot(match_id: str, user: User, level: str) -> None:
    with changing(match_id) as table:
        require_host_or_deputy(table, user)
        require_new_matches()
        seat_bot(table, level)


def remove_from_seat(match_id: str, user: User, seat_id: str) -> None:
    with changing(match_id) as table:
        require_host_or_deputy(table, user)
        if not (seat := seat_with_id(table, seat_id)).bot:
            require_host(table, user)
        turn_out(table, seat)


def move_seat_up(match_id: str, host: User, seat_id: str) -> None:
    with changing(match_id) as table:
        require_host(table, host)
        seat, order = seat_with_id(table, seat_id), list(table.seats)
        order.insert(max(seat.position - 1, 0), order.pop(seat.position))
        table.arrange(order)
        table.match.seats_arranged = True


def change_head_start(match_id: str, host: User, seat_id: str) -> None:
    """Give a seat the next larger head start, or after the largest none."""
    with changing(match_id) as table:
        require_host(table, host)
        seat = seat_with_id(table, seat_id)
        if seat.bot or not table.game.is_race(table.match.options):
            raise Invalid(_("Only a person in a race can have a head start."))
        seat.head_start_ms = next((ms for ms in HEAD_STARTS_MS if ms > seat.head_start_ms), 0)


def draw_seats_by_lot(match_id: str, host: User) -> None:
    with changing(match_id) as table:
        require_host(table, host)
        table.match.seats_arranged = False


def start_match(match_id: str, user: User) -> None:
    """Bots take the seats that are still empty, or are held for someone who has not come."""
    with changing(match_id) as table:
        require_host_or_deputy(table, user)
        require_new_matches()
        for seat in [seat for seat in table.seats if seat.reserved]:
            table.remove_seat(seat)
        while not table.is_full:
            seat_bot(table, DEFAULT_BOT)
        begin(table)


def close_table(match_id: str, host: User) -> None:
    with changing(match_id) as table:
        require_host(table, host)
        call_off(table, Ending.CLOSED, EndedBy.HOST)


def seat_bot(table: Table, level: str) -> None:
    levels = bots.levels(table.game)
    if level not in levels:
        raise Invalid(_("A bot’s level is one of: %(levels)s.") % {"levels": ", ".join(levels)})
    require_room(table)
    taken = {seat.name for seat in table.seats}
    table.add_seat(bot=level, name=lots.choice([n for n in BOT_NAMES if n not in taken]))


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
