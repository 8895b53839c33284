"""The pages of settings. Features add their sections to them through `accounts/hooks.py`."""

from allauth.account.models import EmailAddress
from allauth.mfa.utils import is_mfa_enabled
from allauth.usersessions.models import UserSession
from allauth.usersessions.views import list_usersessions
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts import hooks
from accounts.forms import PreferencesForm
from accounts.guests import current_user, known_user
from accounts.languages import keep_in_browser, language_for
from accounts.oidc.links import link_of


@login_required
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def preferences(request: HttpRequest) -> HttpResponse:
    form = PreferencesForm(request.POST or None, instance=current_user(request))
    if form.is_valid():
        # Saving every column could undo a ban or a new password that came meanwhile.
        form.instance.save(update_fields=form.changed_data)
        response = redirect("settings")
        keep_in_browser(request, response, form.instance.language)
        with translation.override(language_for(request, form.instance)):
            messages.success(request, _("Your settings are saved."))
        return response
    sections = (section(request) for section in hooks.preference_sections)
    return render(request, "account/settings.html", {"form": form, "sections": sections})


@login_required
@never_cache
@require_safe
def account(request: HttpRequest) -> HttpResponse:
    user = known_user(request)
    context = {
        "sections": [section(request) for section in hooks.account_sections],
        "address": EmailAddress.objects.filter(user=user).order_by("-verified", "pk").first(),
        "link": link_of(user),
        "has_two_steps": is_mfa_enabled(user),
        "logins": sorted(UserSession.objects.purge_and_list(user), key=lambda login: -login.pk),
    }
    return render(request, "account/account.html", context)


@login_required
@never_cache
@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    sections = [section(request) for section in hooks.privacy_sections]
    return render(request, "account/privacy.html", {"sections": sections})


@login_required
def logins(request: HttpRequest) -> HttpResponse:
    """A POST logs out all the other browsers."""
    if request.method == "POST":
        response: HttpResponse = list_usersessions(request)
        return response
    return to_section("account-settings", "logins")


def to_section(page: str, section: str) -> HttpResponse:
    return redirect(f"{reverse(page)}#{section}")


def refused_section(request: HttpRequest, page: str, html: str, status: int = 422) -> HttpResponse:
    """Show a section without the rest of its page, so that its error is in sight."""
    context = {"current": page, "section": html}
    return render(request, "account/settings_section.html", context, status=status)
