"""The admins' screens: the site's doors, its invitations and its pages."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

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
    admin, revoked = known_user(request), request.POST.get("revoke")
    usable = site.usable_admissions()
    if admission := next((one for one in usable if one.key == revoked), None):
        configuring.revoke_admission(admin, admission.pk)
        return redirect("admin:admissions")
    form = AdmissionForm(request.POST or None)
    if form.is_valid():
        configuring.issue_admission(admin, form.cleaned_data["uses"])
        return redirect("admin:admissions")
    links = [(one, public_link(request, reverse("welcome", args=[one.key]))) for one in usable]
    return screen(request, "admissions", "site", form=form, links=links)


def page(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in site.Page.Slug.values:
        raise Http404
    form = PageForm(request.POST or None, initial={"text": text_of(slug)})
    if form.is_valid():
        configuring.write_page(known_user(request), slug, form.cleaned_data["text"])
        return redirect("site-page", slug)
    return screen(request, "page", "site", form=form, title=site.Page.Slug(slug).label)
