"""Imposing and lifting sanctions. They take hold at once, at every table and socket."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Max, Q
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.conduct.sanctions import FOR_GOOD, Measure
from accounts.conduct.staff_log import log_staff_action
from accounts.models import AddressBar, Sanction, User, is_in_future
from games.features.chat.actions import push_chat_changed
from games.features.chat.models import Message
from games.features.moderation import names
from games.features.moderation.models import Report
from games.features.moderation.reports import close
from games.matches.models import Seat, Status
from games.matches.refusals import Conflict, Forbidden
from games.matches.setup.account_changes import leave_open_table, recheck_sockets
from games.matches.store.editing import edit_match, refresh
from games.matches.store.finding import find_match, under_way_for

LONGEST_ADDRESS_BAR = timedelta(days=14)
USER_FIELDS = {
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
    """Without `days` a sanction is permanent. If the same one is in force, that one is returned."""
    user, now = _lock_subject(staff, user.pk), timezone.now()
    ends_at = now + timedelta(days=days) if days else FOR_GOOD
    terms = {"measure": measure, "reason": reason, "imposed_at": now, "ends_at": ends_at}
    new = Sanction(user=user, report_key=report_key, **terms)
    hidden = Message.objects.filter(pk__in=[message.pk for message in messages])
    same = (old for old in _duplicates(new) if not hidden.exclude(hidden_by=old).exists())
    sanction = next(same, new)
    barred = bar_address and measure == Measure.BAN and bool(user.last_address)
    if sanction is new:
        sanction.save()
        hidden.update(hidden_by=sanction)
        if measure == Measure.RENAMING:
            names.reset_name(user, sanction)
    elif not barred or sanction.bars.exists():
        return sanction
    if barred:
        until = min(sanction.ends_at, now + LONGEST_ADDRESS_BAR)
        AddressBar.objects.create(address=user.last_address, ends_at=until, sanction=sanction)
    action = gettext_noop("Imposed a sanction")
    _log(staff, action, sanction, reason, days=sanction.days, address=barred)
    _take_effect(user, sanction)
    return sanction


@transaction.atomic
def lift(staff: User, sanction: Sanction, reason: str) -> None:
    """Lift a sanction and its duplicates, which arise when a guest is merged into an account."""
    user = _lock_subject(staff, sanction.user_id)
    if not user.sanctions.filter(pk=sanction.pk, lifted_at=None).exists():
        raise Conflict(_("That sanction has been lifted already."))
    # Hidings are never duplicates, since each hides its own messages.
    others = [] if sanction.measure == Measure.HIDING else _duplicates(sanction)
    for one in sorted({sanction, *others}, key=lambda one: -one.pk):
        user.sanctions.filter(pk=one.pk).update(lifted_at=timezone.now(), answer=reason)
        one.bars.all().delete()
        if one.measure == Measure.RENAMING:
            names.restore_name(user, one)
        for appeal in Report.objects.filter(sanction=one, settled_at=None):
            close(staff, appeal, upheld=True, reason=reason)
    _log(staff, gettext_noop("Lifted a sanction"), sanction, reason)
    _take_effect(user, sanction)


def impose_again(sanction: Sanction) -> None:
    """Apply a sanction, or its lifting, again after an older backup was restored."""
    user = User.objects.get(pk=sanction.user_id)
    if sanction.measure == Measure.RENAMING:
        if sanction.lifted_at:
            names.restore_name(user, sanction)
        else:
            names.reset_name_again(user, sanction)
    apply_sanctions(user)


def apply_sanctions(user: User) -> None:
    ends = dict(user.sanctions.in_force().values_list("measure").annotate(Max("ends_at")))
    for measure, field in USER_FIELDS.items():
        setattr(user, field, ends.get(measure))
    user.save(update_fields=USER_FIELDS.values())
    for match in under_way_for(user).order_by("pk"):
        unwelcome = user.is_suspended or (match.wants_rating and is_in_future(user.unrated_until))
        if match.status == Status.OPEN and unwelcome:
            with edit_match(match.id) as loaded:
                leave_open_table(loaded, user)
        elif match.status == Status.PLAYING:
            _ban_from_seat(match.id, user, user.banned_until)
    recheck_sockets(user)


def _ban_from_seat(match_id: str, user: User, until: datetime | None) -> None:
    seats = Seat.objects.filter(Q(user=user) | Q(device_owner=user), match=match_id)
    if not seats.exclude(banned_until=until).update(banned_until=until):
        return
    # The updated row already keeps the person out, so broken game rules can't delay a ban.
    transaction.on_commit(lambda: refresh(match_id), robust=True)


def _take_effect(user: User, sanction: Sanction) -> None:
    User.objects.filter(pk=user.pk).update(has_news=True)
    hidden = Message.objects.filter(hidden_by=sanction)
    for match_id, room in set(hidden.values_list("match", "room")):
        push_chat_changed(find_match(match_id), room)
    apply_sanctions(user)


def _lock_subject(staff: User, user_id: int) -> User:
    user = User.objects.lock(user_id)
    if not staff.may_act_against(user):
        raise Forbidden(
            _("Only an admin can act against a moderator, and nobody against an admin.")
        )
    return user


def _duplicates(sanction: Sanction) -> list[Sanction]:
    in_force = Sanction.objects.filter(user=sanction.user_id).in_force()
    return [other for other in in_force if sanction.repeats(other)]


def _log(staff: User, action: str, sanction: Sanction, reason: str, **facts: Any) -> None:
    subject, measure = sanction.user_id, sanction.measure
    log_staff_action(staff, action, subject_id=subject, detail=reason, measure=measure, **facts)
