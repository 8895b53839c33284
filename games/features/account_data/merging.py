"""What passes from a guest to the account that they turn out to be."""

from functools import partial
from typing import Any

from accounts.models import StaffAction, User
from games.features.chat.models import ReadMark
from games.features.history.models import tally
from games.features.holidays.actions import hand_over_holidays
from games.features.moderation.sanctions import apply_standing
from games.matches.models import Status
from games.matches.setup.account_changes import recheck_sockets
from games.matches.setup.admission import obstacle
from games.matches.store.editing import change_even_if_broken, change_one_by_one, hold_all
from games.matches.store.finding import matches_of, under_way_for
from games.matches.store.loaded_match import Table


def hand_over_conduct(guest: User, heir: User, **kwargs: Any) -> bool:
    """Signing up sheds no sanction, block or report, and loses no words."""
    guest.messages.update(author=heir)
    read_by_heir = ReadMark.objects.filter(user=heir).values("match")
    ReadMark.objects.filter(user=guest).exclude(match__in=read_by_heir).update(user=heir)
    guest.complaints.update(reporter=heir)
    guest.reports.update(subject=heir)
    guest.sanctions.update(user=heir)
    StaffAction.objects.hand_over(guest.pk, heir.pk)
    # Where both have a row, the heir's stays, and a block outweighs a mute.
    blocking = {"only_mutes": False}
    heir.blocks.filter(target__in=guest.blocks.filter(**blocking).values("target")).update(
        **blocking
    )
    heir.blocked_by.filter(owner__in=guest.blocked_by.filter(**blocking).values("owner")).update(
        **blocking
    )
    guest.blocks.exclude(
        target__in=[heir.pk, *heir.blocks.values_list("target", flat=True)]
    ).update(owner=heir)
    blocking_both = heir.blocked_by.values_list("owner", flat=True)
    guest.blocked_by.exclude(owner__in=[heir.pk, *blocking_both]).update(target=heir)
    if guest.has_news:
        User.objects.filter(pk=heir.pk).update(has_news=True)
    if heir.sanctions.exists():
        apply_standing(heir)
    return True


def hand_over_history(guest: User, heir: User, **kwargs: Any) -> None:
    """Matches under way wait for the rest, since sanctions and holidays bear on them."""
    ended = matches_of(guest).filter(ended_at__isnull=False)
    change_one_by_one(ended, partial(_hand_over_seat, guest=guest, heir=heir))


def hand_over_matches(guest: User, heir: User, **kwargs: Any) -> bool:
    """False if the guest must keep a seat, because the heir plays in that match too."""
    hold_all(matches_of(guest) | under_way_for(heir))
    for match_id in matches_of(guest).order_by("pk").values_list("pk", flat=True):
        change_even_if_broken(match_id, partial(_hand_over_seat, guest=guest, heir=heir))
    hand_over_holidays(guest, heir)
    recheck_sockets(guest)
    return not guest.seats.exists()


def _hand_over_seat(table: Table, guest: User, heir: User) -> None:
    if table.match.host_id == guest.pk:
        table.match.host = heir
    seat, heirs = table.seat_of(guest.pk), table.seat_of(heir.pk)
    is_open = table.match.status == Status.OPEN
    if seat and is_open and table.match.host_id != heir.pk and obstacle(table, heir, seated=True):
        # Otherwise sitting down as a guest would be a way past a block or a removal.
        table.remove_seat(seat)
    elif seat and heirs is None:
        seat.give_to(heir)
        _hand_over_placing(table, guest, heir)
    elif seat and heirs and is_open:
        # Having sat down as a guest answers an invitation.
        heirs.reserved = heirs.invited = False
        table.remove_seat(seat)


def _hand_over_placing(table: Table, guest: User, heir: User) -> None:
    placings = table.match.placings
    tally(placings.all(), times=-1, only=guest)
    placings.filter(user=guest).update(user=heir)
    tally(placings.all(), only=heir)
