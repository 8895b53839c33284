"""The admin's queue of reports, and the page for deciding one."""

from typing import Any

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.html import format_html
from django.utils.translation import get_language, override
from django.utils.translation import gettext as _

from accounts.guests import known_user
from games.features.moderation.admin.forms import DecisionForm, ReasonForm
from games.features.moderation.admin.people import record_of_person
from games.features.moderation.admin.visibility import reports_for
from games.features.moderation.decisions import Decision, decide_appeal, decide_report
from games.features.moderation.models import Complaint, Ground, Report, Topic
from games.features.moderation.reports import reopen
from games.http.admin import page_of, screen
from games.matches.refusals import Conflict


def queue(request: HttpRequest) -> HttpResponse:
    settled = "settled" in request.GET
    reports = reports_for(known_user(request)).filter(settled_at__isnull=not settled)
    reports = reports.annotate(count=Count("complaints")).prefetch_related("complaints")
    page = page_of(request, reports.order_by("-settled_at") if settled else reports)
    return screen(request, "moderation/admin/queue.html", "reports", page=page, settled=settled)


def report(request: HttpRequest, pk: int) -> HttpResponse:
    staff = known_user(request)
    case = get_object_or_404(reports_for(staff), pk=pk)
    if "reopen" in request.POST:
        reopen(staff, case.pk)
        return redirect("admin:report", case.pk)
    # An appeal is judged on the evidence that led to its sanction.
    origin = case.sanction.report_key if case.sanction else case.pk
    complaints = list(
        Complaint.objects.filter(report=origin or 0).select_related("reporter").order_by("pk")
    )
    form = _form(request, case, complaints)
    dismissed = "dismiss" in request.POST and case.sanction is None
    if dismissed or form.is_valid():
        try:
            _decide(request, case, {} if dismissed else form.cleaned_data)
            messages.success(request, _settled(request, case))
        except Conflict as refusal:
            messages.error(request, str(refusal))
        following = reports_for(staff).filter(settled_at=None).first()
        return redirect("admin:report", following.pk) if following else redirect("admin:queue")
    record = record_of_person(case.subject, staff) if case.subject else {}
    if case.subject == staff and not all(complaint.is_automatic for complaint in complaints):
        # The table, the time or a remark could tell the reported person who complained.
        record["own_grounds"], complaints = sorted(set(map(str, complaints))), []
    # Several complaints about one message show its context once.
    first = {str(c.evidence.get("lines")): c for c in reversed(complaints)}.values()
    evidence = {"complaints": complaints, "with_own_lines": list(first)}
    return screen(
        request,
        "moderation/admin/report.html",
        "reports",
        report=case,
        form=form,
        **evidence,
        **record,
    )


def _form(request: HttpRequest, case: Report, complaints: list[Complaint]) -> ReasonForm:
    if case.topic == Topic.APPEAL:
        return ReasonForm(request.POST or None)
    has_messages = any(complaint.message_id for complaint in complaints)
    # The reason is stored as text, so it is put in the language of the sanctioned person.
    with override(case.subject.notice_language if case.subject else get_language()):
        ground = str(Ground(complaints[0].ground).label) if complaints else ""
    initial = {"reason": ground, "hide": case.topic == Topic.MESSAGE}
    return DecisionForm(request.POST or None, has_messages=has_messages, initial=initial)


def _decide(request: HttpRequest, case: Report, chosen: dict[str, Any]) -> None:
    staff = known_user(request)
    if case.topic == Topic.APPEAL:
        granted, reason = "grant" in request.POST, chosen.get("reason", "")
        decide_appeal(staff, case, granted=granted, reason=reason)
    else:
        decide_report(staff, case, Decision(**chosen))


def _settled(request: HttpRequest, case: Report) -> str:
    case.refresh_from_db()
    news = _("Report %d is settled.") % case.pk
    if not case.can_be_reopened:
        return news
    return format_html('{} <a href="{}">{}</a>', news, request.path, _("Look at it again"))
