"""Which reports a member of staff may know of. Nobody learns who reported them."""

from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.guests import known_user
from accounts.models import StaffAction, User
from games.features.moderation.models import Report


def reports_for(staff: User) -> QuerySet[Report]:
    """A sole admin also sees reports about themselves, since nobody else could close them."""
    reports = Report.objects.order_by("opened_at", "pk")
    other_admins = User.objects.filter(is_superuser=True, is_active=True).exclude(pk=staff.pk)
    if staff.is_superuser and not other_admins.exists():
        return reports
    return reports.exclude(subject__in=_hidden_subjects(staff))


def log_for(staff: User) -> QuerySet[StaffAction]:
    """The log, newest first. Lines about hidden reports are left out: they name the table."""
    lines = StaffAction.objects.select_related("subject").order_by("-pk")
    return lines.exclude(facts__has_key="report", subject__in=_hidden_subjects(staff))


def _hidden_subjects(staff: User) -> QuerySet[User]:
    """Whose reports are hidden: an admin's own from that admin, and all staff's from moderators."""
    people = User.objects.all()
    return people.filter(pk=staff.pk) if staff.is_superuser else people.filter(is_staff=True)


def reports_waiting(request: HttpRequest) -> int:
    return reports_for(known_user(request)).filter(settled_at=None).count()
