"""Bringing a matter to the moderators."""

from hashlib import sha256
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.actions.refusals import Conflict, Invalid, NotFound
from games.matches.models import Match
from games.moderation.chat import Message
from games.moderation.evidence import evidence_of
from games.moderation.reports import KEEP_EVIDENCE, Ground, Report, Topic

MOST_COMPLAINTS = 50


@transaction.atomic
def file_report(
    reporter: User | None,
    subject: User,
    topic: str,
    ground: str,
    *,
    remark: str = "",
    match: Match | None = None,
    message: Message | None = None,
    figures: dict[str, Any] | None = None,
) -> Report:
    """Complaints about one person's name, or their words or conduct at one table, are grouped."""
    if reporter == subject:
        raise Invalid(_("That is you."))
    about = {"topic": topic, "subject": subject, "subject_name": subject.name, "match": match}
    matter = matter_of(subject, topic, ground if figures else match.id if match else "")
    report, _new = Report.objects.select_for_update().get_or_create(
        matter=matter, settled_at=None, defaults=about
    )
    if reporter is None and report.complaints.count() >= MOST_COMPLAINTS:
        return report
    evidence = {**evidence_of(subject, match, message), **(figures or {})}
    # Reporting the same thing again adds to the remark, and keeps the first evidence.
    same = {"reporter": reporter, "message": message, "ground": ground}
    complaint = report.complaints.filter(**same).first() or report.complaints.create(
        **same, evidence=evidence
    )
    if remark and remark not in complaint.remark:
        complaint.remark = f"{complaint.remark}\n{remark}".strip()
        complaint.save(update_fields=["remark"])
    return report


def matter_of(subject: User, topic: str, place: str) -> str:
    if topic == Topic.NAME:
        place = sha256(subject.name.encode()).hexdigest()[:16]
    return f"{topic}:{subject.pk}:{place}"


@transaction.atomic
def appeal(user: User, sanction_id: int, text: str) -> None:
    sanction = user.sanctions.select_for_update().filter(pk=sanction_id).first()
    if sanction is None:
        raise NotFound(_("There is no such sanction."))
    if sanction.appeal or not sanction.in_force:
        raise Conflict(_("A sanction can be appealed once, while it is in force."))
    sanction.appeal = text
    sanction.save(update_fields=["appeal"])
    report = Report.objects.create(
        matter=matter_of(user, Topic.APPEAL, str(sanction.pk)),
        topic=Topic.APPEAL,
        subject=user,
        subject_name=user.name,
        sanction=sanction,
    )
    report.complaints.create(reporter=user, ground=Ground.APPEAL, remark=text)


def forget_old_reports() -> None:
    Report.objects.filter(settled_at__lt=timezone.now() - KEEP_EVIDENCE).delete()
