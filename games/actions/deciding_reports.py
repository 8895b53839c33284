"""A moderator's decision on a report."""

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from msgspec import Struct

from accounts.conduct.sanctions import Measure
from accounts.conduct.staff_log import log_deed
from accounts.models import User
from games.actions.refusals import Conflict
from games.actions.sanctioning import impose, lift
from games.delivery.push import push_news
from games.moderation.chat import Message
from games.moderation.reports import Report


class Decision(Struct, frozen=True, kw_only=True):
    measure: str = ""
    reason: str = ""
    days: int | None = None
    hide: bool = False
    bar_address: bool = False


@transaction.atomic
def settle(staff: User, report: Report, decision: Decision) -> None:
    subject, measure, reason = report.subject, decision.measure, decision.reason
    _close(staff, report, upheld=bool(measure or decision.hide), reason=reason)
    if subject and decision.hide:
        reported = list(Message.objects.filter(pk__in=report.complaints.values("message")))
        # The words stay hidden when a mute that came with them has ended.
        days = None if measure else decision.days
        impose(
            staff, subject, Measure.HIDING, reason, days, messages=reported, report_key=report.pk
        )
    if subject and measure:
        barred = decision.bar_address
        impose(
            staff, subject, measure, reason, decision.days, bar_address=barred, report_key=report.pk
        )


@transaction.atomic
def settle_appeal(staff: User, report: Report, *, granted: bool, reason: str) -> None:
    _close(staff, report, upheld=granted, reason=reason)
    if (sanction := report.sanction) is None or sanction.lifted_at:
        return
    if granted:
        lift(staff, sanction, reason)
    else:
        sanction.answer = reason
        sanction.save(update_fields=["answer"])


def _close(staff: User, report: Report, *, upheld: bool, reason: str) -> None:
    """One conditional UPDATE, so that of two moderators only one gets past it."""
    still_open = Report.objects.filter(pk=report.pk, settled_at=None)
    if not still_open.update(settled_at=timezone.now(), settled_by=staff.name, upheld=upheld):
        report.refresh_from_db()
        raise Conflict(_("%s has settled this report already.") % report.settled_by)
    log_deed(
        staff,
        gettext_noop("Upheld a report") if upheld else gettext_noop("Dismissed a report"),
        subject_id=report.subject_id,
        match_key=report.match_id or "",
        detail=f"#{report.pk} {reason}".strip(),
    )
    reporters = User.objects.filter(pk__in=report.complaints.values("reporter"))
    # Two who reported each other may be dealt with at the same moment.
    concerned = User.objects.filter(Q(pk__in=reporters) | Q(pk=report.subject_id))
    list(concerned.select_for_update(no_key=True).order_by("pk").values_list("pk"))
    reporters.update(has_news=True)
    user_ids = list(reporters.values_list("pk", flat=True))
    transaction.on_commit(lambda: push_news(user_ids), robust=True)
