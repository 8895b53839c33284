"""The tag for the address at which a room code is typed."""

from django import template
from django.http import HttpRequest
from django.urls import reverse

from games.http.links import shareable

register = template.Library()


@register.simple_tag
def join_address(request: HttpRequest) -> str:
    """As short as a browser takes it, since it is typed with a remote."""
    return shareable(request, reverse("join-by-code")).partition("://")[2].removesuffix("/")
