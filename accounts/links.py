"""Links that leave the site in a mail, or by an admin's hand."""

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from accounts.models import User


def public_link(request: HttpRequest, path: str) -> str:
    site = settings.TAFEL_URL or settings.NETWORK_URL
    return f"{site}{path}" if site else request.build_absolute_uri(path)


def reset_link(request: HttpRequest, user: User) -> str:
    key = [user_pk_to_url_str(user), default_token_generator.make_token(user)]
    return public_link(request, reverse("account_reset_password_from_key", args=key))
