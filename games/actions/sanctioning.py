"""Imposing and lifting sanctions. They take hold at once, at every table and socket."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.conduct.sanctions import FOR_GOOD, Measure
from accounts.conduct.staff_log import log_deed
from accounts.models import AddressBar, Sanction, User, lies_ahead
from games.actions import renaming
from games.actions.change import changing
from games.actions.finding import find_table
from games.actions.people import leave_open_table, recheck_sockets
from games.actions.refusals import Conflict, Forbidden
from games.actions.talking import announce
from games.matches.models import Status
from games.matches.own import under_way_for
from games.moderation.chat import Message

LONGEST_ADDRESS_BAR = timedelta(days=14)
STANDING = {
    Measure.MUTE: "muted_until",
    Measure.NO_RATING: "unrated_until",
    Measure.SUSPENSION: "suspended_until",
    Measure.BAN: "banned_until",
}


@transaction.atomic
def impose(
    staff: User,
    user: User,
    measure: str,
    reason: str,
    days: int | None,
    *,
    messages: Sequence[Message] = (),
    bar_address: bool = False,
    report_key: int | None = None,
) -> Sanction:
    """Without `days` it is for good."""
    user, now = _held_for(staff, user.pk), timezone.now()
    ends_at = now + timedelta(days=days) if days else FOR_GOOD
    sanction = user.sanctions.create(
        measure=measure, reason=reason, ends_at=ends_at, report_key=report_key
    )
    Message.objects.filter(pk__in=[m.pk for m in messages]).update(hidden_by=sanction)
    if measure == Measure.RENAMING:
        renaming.reset_name(user, sanction)
    if barred := bar_address and measure == Measure.BAN and user.last_address:
        until = min(ends_at, now + LONGEST_ADDRESS_BAR)
        AddressBar.objects.create(address=barred, ends_at=until, sanction=sanction)
    terms = f"{measure}{', and the address' if barred else ''}, {_span(days)}: {reason}"
    log_deed(staff, gettext_noop("Imposed a sanction"), subject_id=user.pk, detail=terms)
    _take_effect(user, sanction)
    return sanction


@transaction.atomic
def lift(staff: User, sanction: Sanction, reason: str) -> None:
    user = _held_for(staff, sanction.user_id)
    standing = user.sanctions.filter(pk=sanction.pk, lifted_at=None)
    if not standing.update(lifted_at=timezone.now(), answer=reason):
        raise Conflict(_("That sanction has been lifted already."))
    sanction.bars.all().delete()
    if sanction.measure == Measure.RENAMING:
        renaming.restore_name(user, sanction)
    detail = f"{sanction.measure}: {reason}"
    log_deed(staff, gettext_noop("Lifted a sanction"), subject_id=user.pk, detail=detail)
    _take_effect(user, sanction)


def apply_standing(user: User) -> None:
    ends = dict(user.sanctions.in_force().values_list("measure").annotate(Max("ends_at")))
    for measure, field in STANDING.items():
        setattr(user, field, ends.get(measure))
    user.save(update_fields=STANDING.values())
    for match in under_way_for(user).order_by("pk"):
        unwelcome = user.is_suspended or (match.wants_rating and lies_ahead(user.unrated_until))
        if match.status == Status.OPEN and unwelcome:
            with changing(match.id) as table:
                leave_open_table(table, user)
        elif match.status == Status.PLAYING:
            _hand_seat(match.id, user, user.banned_until)
    recheck_sockets(user)


def _hand_seat(match_id: str, user: User, until: datetime | None) -> None:
    if not user.seats.filter(match=match_id).exclude(banned_until=until).update(banned_until=until):
        return
    # The row alone keeps the person out, so rules that fail can't hold up a ban.
    transaction.on_commit(lambda: _settle(match_id), robust=True)


def _settle(match_id: str) -> None:
    with changing(match_id):
        pass


def _take_effect(user: User, sanction: Sanction) -> None:
    User.objects.filter(pk=user.pk).update(has_news=True)
    hidden = Message.objects.filter(hidden_by=sanction)
    for match_id, room in set(hidden.values_list("match", "room")):
        announce(find_table(match_id), room)
    apply_standing(user)


def _held_for(staff: User, user_id: int) -> User:
    user = User.objects.lock(user_id)
    if not staff.may_act_against(user):
        raise Forbidden(
            _("Only an admin can act against a moderator, and nobody against an admin.")
        )
    return user


def _span(days: int | None) -> str:
    return f"{days} d" if days else "for good"
