"""Links that are passed on outside the site: in mails, to reset a password, for the first admin."""

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from accounts.models import User


def public_link(request: HttpRequest, path: str) -> str:
    site = settings.TAFEL_URL or settings.NETWORK_URL
    return f"{site}{path}" if site else request.build_absolute_uri(path)


def reset_link(request: HttpRequest, user: User) -> str:
    key = [user_pk_to_url_str(user), default_token_generator.make_token(user)]
    return public_link(request, reverse("account_reset_password_from_key", args=key))


def first_admin_path() -> str | None:
    if User.objects.filter(is_superuser=True).exists():
        return None
    return reverse("first-admin", args=[_key()])


def opens_first_admin(key: str) -> bool:
    return constant_time_compare(key, _key()) and first_admin_path() is not None


def _key() -> str:
    return salted_hmac("accounts.first-admin", "", algorithm="sha256").hexdigest()[:32]
