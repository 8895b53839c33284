"""Lets a page open its own socket in Safari before iOS 15.4, where 'self' leaves out sockets."""

from csp.constants import SELF
from django.conf import settings
from django.http import HttpRequest, HttpResponse


def allowing_sockets(request: HttpRequest, page: HttpResponse) -> HttpResponse:
    # A proxy may have replaced the Host, or kept the scheme to itself.
    own = [f"http://{request.get_host()}", f"https://{request.get_host()}", settings.TAFEL_URL]
    # A policy has no way to name an IPv6 address.
    sockets = {f"ws{origin.removeprefix('http')}" for origin in own if origin and "[" not in origin}
    # As django-csp's decorator does, which takes nothing that depends on the request.
    page._csp_update = {"connect-src": [SELF, *sorted(sockets)]}  # type: ignore[attr-defined]
    return page
