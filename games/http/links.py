"""Links that are meant to be opened on another device."""

from urllib.parse import urlencode, urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.urls import reverse

from accounts.guests import personal_key
from accounts.models import User

THIS_MACHINE = {"localhost", "127.0.0.1", "[::1]"}


def shareable(request: HttpRequest, path: str) -> str:
    """A host who opened the site as localhost must still get a link that works for friends."""
    if settings.TAFEL_URL:
        return f"{settings.TAFEL_URL}{path}"
    if settings.NETWORK_URL and split_domain_port(request.get_host())[0] in THIS_MACHINE:
        return f"{settings.NETWORK_URL}{path}"
    return request.build_absolute_uri(path)


def is_localhost_link(link: str) -> bool:
    return split_domain_port(urlsplit(link).netloc)[0] in THIS_MACHINE


def personal_link(request: HttpRequest, guest: User, onward: str) -> str:
    path = reverse("personal-link", args=[personal_key(guest)])
    return shareable(request, f"{path}?{urlencode({'next': onward}, safe='/')}")
