"""Starting and ending a holiday, which stops a person's clocks in all matches over days.

`_stop_clock` puts off a clock that is running, and stores the holiday's end on the seat. A turn
that begins before then counts from that end, in `games/matches/clocks/plan_deadlines.py`.
"""

from datetime import datetime
from functools import partial

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from games.features.holidays.models import DAY, Holiday, current_holiday, days_left
from games.matches.models import Speed, Status
from games.matches.refusals import Conflict, Invalid
from games.matches.store.editing import edit_even_if_broken
from games.matches.store.loaded_match import LoadedMatch


@transaction.atomic
def start_holiday(user: User, days: int) -> None:
    User.objects.lock(user.pk)
    if current_holiday(user):
        raise Conflict(_("You are on holiday already."))
    if not 1 <= days <= (left := days_left(user)):
        text = ngettext("You have %d day left this year.", "You have %d days left this year.", left)
        raise Invalid(text % left)
    now = timezone.now()
    stop_clocks_until(user, user.holidays.create(starts_at=now, ends_at=now + days * DAY).ends_at)


@transaction.atomic
def end_holiday(user: User) -> None:
    """End a holiday early. The days that have not begun go back to the allowance."""
    User.objects.lock(user.pk)
    now = timezone.now()
    if user.holidays.filter(ends_at__gt=now).update(ends_at=now):
        stop_clocks_until(user, now)


def hand_over_holidays(guest: User, heir: User) -> None:
    """A current holiday is cut to the days that the account has left, as each guest has 30."""
    now, taken = timezone.now(), current_holiday(guest)
    guest.holidays.filter(ends_at__lte=now).update(user=heir)
    if taken:
        allowed = taken.starts_at + days_left(heir) * DAY
        guest.holidays.update(user=heir, ends_at=max(min(taken.ends_at, allowed), now))
    holiday = current_holiday(heir)
    if holiday or taken:
        stop_clocks_until(heir, holiday.ends_at if holiday else now)


def stop_clocks_until(user: User, end: datetime) -> None:
    seats = user.seats.filter(rank=None, match__status=Status.PLAYING, match__speed=Speed.ASYNC)
    for match_id in seats.order_by("match").values_list("match", flat=True):
        edit_even_if_broken(match_id, partial(_stop_clock, user=user, end=end))


def stop_clocks_of_new_match(loaded: LoadedMatch) -> None:
    """Stop the clocks of players who are on holiday when a match over days begins."""
    if loaded.match.speed == Speed.ASYNC:
        holidays = Holiday.objects.filter(user__in=loaded.member_ids, ends_at__gt=loaded.now)
        ends: dict[int | None, datetime] = dict(holidays.values_list("user", "ends_at"))
        for seat in loaded.seats:
            seat.holiday_until = ends.get(seat.user_id)


def export_holidays(user: User) -> dict[str, object]:
    taken = user.holidays.all()
    return {"holidays": [[h.starts_at.isoformat(), h.ends_at.isoformat()] for h in taken]}


def _stop_clock(loaded: LoadedMatch, user: User, end: datetime) -> None:
    if seat := loaded.seat_of(user.pk):
        counted_from = loaded.clock_counts_from(seat)
        seat.holiday_until = end
        if clock := loaded.clock_of(seat):
            loaded.put_off(clock, loaded.clock_counts_from(seat) - counted_from)
