"""Taking a report out of the queue, and putting a dismissed one back."""

from django.db import IntegrityError, transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.conduct.staff_log import log_deed
from accounts.models import User
from games.actions.refusals import Conflict
from games.delivery.push import push_news
from games.moderation.reports import Report, Topic

OF_A_REPORT = {True: gettext_noop("Upheld a report"), False: gettext_noop("Dismissed a report")}
OF_AN_APPEAL = {
    True: gettext_noop("Granted an appeal"),
    False: gettext_noop("Turned down an appeal"),
}


def close(staff: User, report: Report, *, upheld: bool, reason: str) -> None:
    """One conditional UPDATE, so that of two moderators only one gets past it."""
    still_open = Report.objects.filter(pk=report.pk, settled_at=None)
    if not still_open.update(settled_at=timezone.now(), settled_by=staff.name, upheld=upheld):
        report.refresh_from_db()
        raise Conflict(_("%s has settled this report already.") % report.settled_by)
    deeds = OF_AN_APPEAL if report.topic == Topic.APPEAL else OF_A_REPORT
    _log(staff, deeds[upheld], report, reason)
    reporters = User.objects.filter(pk__in=report.complaints.values("reporter"))
    # Two who reported each other may be dealt with at the same moment.
    concerned = User.objects.filter(Q(pk__in=reporters) | Q(pk=report.subject_id))
    list(concerned.select_for_update(no_key=True).order_by("pk").values_list("pk"))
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


def _log(staff: User, deed: str, report: Report, reason: str = "") -> None:
    subject, match = report.subject_id, report.match_id or ""
    log_deed(staff, deed, subject_id=subject, match_key=match, detail=reason, report=report.pk)
