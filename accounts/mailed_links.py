"""Confirming an address, and asking for a link to reset a password."""

import logging
from typing import Any

from allauth.account import views as allauth
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.mail import get_connection
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils.translation import gettext as _

from accounts.adapter import NOT_SENT

logger = logging.getLogger(__name__)


class ConfirmAddressView(allauth.ConfirmEmailView):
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
