"""A moderator's decision on a report."""

from django.db import transaction
from msgspec import Struct

from accounts.conduct.sanctions import Measure
from accounts.models import User
from games.features.chat.models import Message
from games.features.moderation.models import Report
from games.features.moderation.reports import close
from games.features.moderation.sanctions import impose, lift


class Decision(Struct, frozen=True, kw_only=True):
    measure: str = ""
    reason: str = ""
    days: int | None = None
    hide: bool = False
    bar_address: bool = False


@transaction.atomic
def decide_report(staff: User, report: Report, decision: Decision) -> None:
    subject, measure, reason = report.subject, decision.measure, decision.reason
    close(staff, report, upheld=bool(measure or decision.hide), reason=reason)
    if subject and decision.hide:
        reported = list(Message.objects.filter(pk__in=report.complaints.values("message")))
        # If another sanction comes with the hiding, the messages stay hidden after it ends.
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
def decide_appeal(staff: User, report: Report, *, granted: bool, reason: str) -> None:
    """The sanction is still in force here, since lifting it would have closed the appeal."""
    if report.subject_id:
        # Lock the user before the report, in the same order as `lift`.
        User.objects.lock(report.subject_id)
    close(staff, report, upheld=granted, reason=reason)
    if (sanction := report.sanction) is None:
        return
    if granted:
        lift(staff, sanction, reason)
    else:
        sanction.answer = reason
        sanction.save(update_fields=["answer"])
