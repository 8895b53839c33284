"""The pages for signing up, settings, a guest's personal link and the links that come by mail."""

import logging
from typing import Any

from allauth.account import views as allauth
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import ValidationError
from django.core.mail import get_connection
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts.adapter import NOT_SENT
from accounts.forms import FirstAdminForm
from accounts.guests import (
    current_user,
    guest_with_key,
    known_user,
    return_as_guest,
    user_on_arrival,
)
from accounts.languages import keep_in_browser, offered
from accounts.links import opens_first_admin
from accounts.models import User
from accounts.preferences import Theme

# A media query on a dark stylesheet's link works on phones that lack CSS's light-dark().
THEMES: dict[str, dict[str, str]] = {
    Theme.AUTO: {"color_scheme": "light dark", "dark_media": "(prefers-color-scheme: dark)"},
    Theme.LIGHT: {"color_scheme": "light", "dark_media": "not all"},
    Theme.DARK: {"color_scheme": "dark", "dark_media": "all"},
}
logger = logging.getLogger(__name__)


def every_page(request: HttpRequest) -> dict[str, object]:
    """A context processor."""
    user = user_on_arrival(request)
    theme = THEMES[user.theme if user else Theme.AUTO]
    return {
        **theme,
        "sends_mail": settings.SENDS_MAIL,
        "provider": settings.OIDC and settings.OIDC.name,
        "csrf_cookie": settings.CSRF_COOKIE_NAME,
    }


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def personal_link(request: HttpRequest, key: str) -> HttpResponse:
    """A GET only asks, since chat apps fetch every link to preview it."""
    guest = guest_with_key(key)
    # Following the link merges two people, and so could pass a ban on to whoever was sent it.
    stranger = current_user(request) not in {None, guest}
    if guest is None or (stranger and guest.sanctions.in_force().exists()):
        return render(request, "account/personal_link.html", status=404)
    if request.method == "POST":
        return_as_guest(request, guest)
    elif current_user(request) != guest:
        return render(request, "account/personal_link.html", {"guest": guest})
    return redirect_within_site(request.GET.get("next", ""))


@login_required
@require_POST
def set_sound(request: HttpRequest) -> HttpResponse:
    User.objects.filter(pk=known_user(request).pk).update(sound=request.POST.get("sound") != "off")
    return HttpResponse(status=204)


@require_POST
def set_language(request: HttpRequest) -> HttpResponse:
    response = redirect_within_site(request.POST.get("next", ""))
    if code := offered(request.POST.get("language")):
        keep_in_browser(request, response, code)
        if user := current_user(request):
            User.objects.filter(pk=user.pk).update(language=code)
    return response


class SignupView(allauth.SignupView):
    user: User | None = None

    def form_valid(self, form: Any) -> HttpResponse:
        try:
            response: HttpResponse = super().form_valid(form)
        except ValidationError as taken_meanwhile:
            form.add_error("username", taken_meanwhile)
            response = self.form_invalid(form)
        return response


class FirstAdminView(SignupView):
    template_name = "account/first_admin.html"

    def dispatch(self, request: HttpRequest, key: str, **kwargs: Any) -> HttpResponseBase:
        if not opens_first_admin(key):
            raise Http404
        response: HttpResponseBase = super().dispatch(request)
        return response

    def get_form_class(self) -> type[FirstAdminForm]:
        return FirstAdminForm

    def get_success_url(self) -> str:
        return reverse("setup")

    def form_valid(self, form: Any) -> HttpResponse:
        response = super().form_valid(form)
        if self.user:
            self.user.is_staff = self.user.is_superuser = True
            self.user.save(update_fields=["is_staff", "is_superuser"])
            messages.success(self.request, _("You are this site’s admin."))
        return response


def redirect_within_site(path: str) -> HttpResponse:
    is_ours = path.startswith("/") and url_has_allowed_host_and_scheme(path, None)
    return redirect(path if is_ours else "/")


class ConfirmView(allauth.ConfirmEmailView):
    """Requires a login, or a mistyped address's owner could confirm it and reset the password."""

    def dispatch(self, request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        try:
            owner = self.get_object().email_address.user
        except Http404:
            return render(request, self.template_name, status=404)
        if owner != request.user:
            messages.info(request, _("Log in as %s to confirm this address.") % owner.name)
            return redirect_to_login(request.path)
        response: HttpResponseBase = super().dispatch(request, **kwargs)
        return response


class ForgottenPasswordView(allauth.PasswordResetView):
    def post(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        answer = super().post if settings.SENDS_MAIL else self.get
        response: HttpResponse = answer(request, **kwargs)
        return response

    def form_valid(self, form: Any) -> HttpResponse:
        try:
            response: HttpResponse = super().form_valid(form)
            # With the mail server down, an unknown address must get the same answer as a known one.
            if not form.users and response.status_code != 429:
                with get_connection():
                    pass
        except OSError:
            logger.exception("Mail could not be sent.")
            form.add_error(None, NOT_SENT)
            response = self.form_invalid(form)
        return response
