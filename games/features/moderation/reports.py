"""Filing, appealing, closing and reopening reports."""

from hashlib import sha256
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.conduct.staff_log import log_staff_action
from accounts.models import User
from games.features.chat.models import Message
from games.features.moderation.evidence import evidence_of, name_at
from games.features.moderation.models import KEEP_EVIDENCE, Ground, Report, Topic
from games.matches.models import Match
from games.matches.push import push_news
from games.matches.refusals import Conflict, Invalid, NotFound

MOST_COMPLAINTS = 50

REPORT_OUTCOMES = {True: gettext_noop("Upheld a report"), False: gettext_noop("Dismissed a report")}
APPEAL_OUTCOMES = {
    True: gettext_noop("Granted an appeal"),
    False: gettext_noop("Turned down an appeal"),
}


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
    event: tuple[str, str] | None = None,
    number_set: tuple[str, str] | None = None,
) -> Report:
    """Complaints about one person's name, or their words or conduct at one table, are grouped.

    `event` is the id and the name of an event that they organise, and `number_set` those of a set
    that they have made.
    """
    if reporter == subject:
        raise Invalid(_("That is you."))
    name = name_at(match, subject)
    about = {"topic": topic, "subject": subject, "subject_name": name, "match": match}
    named = event or number_set
    place = ground if figures else match.id if match else named[0] if named else ""
    matter = matter_of(subject, topic, name if topic == Topic.NAME else place)
    report, _new = Report.objects.select_for_update().get_or_create(
        matter=matter, settled_at=None, defaults=about
    )
    if reporter is None and report.complaints.count() >= MOST_COMPLAINTS:
        return report
    evidence = {**evidence_of(subject, match, message), **(figures or {})}
    evidence |= {"event": event[0], "event_name": event[1]} if event else {}
    evidence |= {"set": number_set[0], "set_name": number_set[1]} if number_set else {}
    # Reporting the same thing again adds to the remark, and keeps the first evidence.
    same = {"reporter": reporter, "message": message, "ground": ground}
    complaint = report.complaints.filter(**same).first() or report.complaints.create(
        **same, evidence=evidence
    )
    if remark and remark not in complaint.remark:
        complaint.remark = f"{complaint.remark}\n{remark}".strip()
        complaint.save(update_fields=["remark"])
    return report


def matter_of(subject: User, topic: str, which: str) -> str:
    """The key that groups complaints. `which` is a name, table, pattern or sanction."""
    if topic == Topic.NAME:
        which = sha256(which.encode()).hexdigest()[:16]
    return f"{topic}:{subject.pk}:{which}"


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


def close(staff: User, report: Report, *, upheld: bool, reason: str) -> None:
    """Close a report with one conditional UPDATE, so that only one of two moderators succeeds."""
    still_open = Report.objects.filter(pk=report.pk, settled_at=None)
    if not still_open.update(settled_at=timezone.now(), settled_by=staff.name, upheld=upheld):
        report.refresh_from_db()
        raise Conflict(_("%s has settled this report already.") % report.settled_by)
    outcomes = APPEAL_OUTCOMES if report.topic == Topic.APPEAL else REPORT_OUTCOMES
    _log(staff, outcomes[upheld], report, reason)
    reporters = User.objects.filter(pk__in=report.complaints.values("reporter"))
    # Lock users in order: two people who reported each other may be dealt with at the same time.
    involved = User.objects.filter(Q(pk__in=reporters) | Q(pk=report.subject_id))
    list(involved.select_for_update(no_key=True).order_by("pk").values_list("pk"))
    reporters.update(has_news=True)
    user_ids = list(reporters.values_list("pk", flat=True))
    transaction.on_commit(lambda: push_news(user_ids), robust=True)


@transaction.atomic
def reopen(staff: User, report_id: int) -> None:
    report = Report.objects.select_for_update().get(pk=report_id)
    if report.settled_at is None:
        return
    if not report.can_be_reopened:
        raise Conflict(_("Only a dismissed report can be opened again."))
    report.settled_at, report.settled_by = None, ""
    try:
        report.save(update_fields=["settled_at", "settled_by"])
    except IntegrityError:
        raise Conflict(_("A newer report about the same matter is open.")) from None
    _log(staff, gettext_noop("Opened a report again"), report)


def _log(staff: User, action: str, report: Report, reason: str = "") -> None:
    subject, match = report.subject_id, report.match_id or ""
    log_staff_action(
        staff, action, subject_id=subject, match_key=match, detail=reason, report=report.pk
    )
