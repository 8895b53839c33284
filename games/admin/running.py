"""The admins' screens: the site's doors, its invitations and its pages."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.conduct.staff_log import StaffAction
from accounts.guests import known_user
from accounts.links import public_link
from games.actions import configuring
from games.admin.forms import AdmissionForm, ConfigurationForm, PageForm
from games.admin.screens import screen
from games.moderation import site
from games.moderation.pages import text_of


def configuration(request: HttpRequest) -> HttpResponse:
    form = ConfigurationForm(site.configuration(), request.POST or None)
    if form.is_valid():
        configuring.configure(known_user(request), form.changes())
        messages.success(request, _("The settings are saved."))
        return redirect("admin:configuration")
    return screen(request, "configuration", "site", form=form, pages=site.Page.Slug.choices)


def admissions(request: HttpRequest) -> HttpResponse:
    admin = known_user(request)
    links = {one: _link_to(request, one) for one in site.usable_admissions()}
    if "revoke" in request.POST:
        admission = next((one for one in links if one.key == request.POST["revoke"]), None)
        if admission and "confirmed" not in request.POST:
            link = links[admission]
            return screen(request, "questions/revoke", "site", admission=admission, link=link)
        if admission:
            configuring.revoke_admission(admin, admission.pk)
        messages.success(request, _("That link no longer works."))
        return redirect("admin:admissions")
    form = AdmissionForm(request.POST or None)
    if form.is_valid():
        configuring.issue_admission(admin, form.cleaned_data["uses"])
        return redirect("admin:admissions")
    return screen(request, "admissions", "site", form=form, links=links.items())


def page(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in site.Page.Slug.values:
        raise Http404
    log, title = StaffAction.objects.filter(facts__page=slug), site.Page.Slug(slug).label
    form = PageForm(request.POST or None, log=log, initial={"text": text_of(slug)})
    if not form.is_valid():
        return screen(request, "page", "site", form=form, title=title)
    text = form.cleaned_data["text"]
    if not (text or "confirmed" in request.POST) and site.Page.objects.filter(slug=slug).exists():
        return screen(request, "questions/empty_page", "site", sent=form, title=title)
    configuring.write_page(known_user(request), slug, text)
    return redirect("site-page", slug)


def _link_to(request: HttpRequest, admission: site.Admission) -> str:
    return public_link(request, reverse("welcome", args=[admission.key]))
