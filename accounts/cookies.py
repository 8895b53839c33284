"""Finding a login that a browser keeps under another cookie name than the site's.

The name follows the key and the database, so that one site never deletes another's cookie. A login
is under another name after a move to another folder or database, and if it is older than that rule.
"""

import re
from collections.abc import Mapping

from django.conf import settings
from django.contrib.sessions import middleware
from django.contrib.sessions.models import Session
from django.http import HttpRequest
from django.utils import timezone

SESSION_NAMES = re.compile(r"tafel_session_\w+|sessionid")


def other_names_with_a_login(cookies: Mapping[str, str]) -> list[str]:
    """There is no query for a browser that has the site's own cookie, or none."""
    if settings.SESSION_COOKIE_NAME in cookies:
        return []
    names = {key: name for name, key in cookies.items() if SESSION_NAMES.fullmatch(name)}
    keys = [key for key in names if key.isascii() and key.isalnum()]
    if not keys:
        return []
    known = Session.objects.filter(pk__in=keys, expire_date__gt=timezone.now())
    return [names[key] for key in known.order_by("-expire_date").values_list("pk", flat=True)]


class SessionMiddleware(middleware.SessionMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        cookies = request.COOKIES
        names = other_names_with_a_login(cookies)
        if names:
            cookies[settings.SESSION_COOKIE_NAME] = cookies[names[0]]
            # A page that was open during the move still sends the token that it knows.
            csrf_name = names[0].replace("sessionid", "csrftoken").replace("session", "csrf")
            if csrf_name in cookies:
                cookies.setdefault(settings.CSRF_COOKIE_NAME, cookies[csrf_name])
                request.META["CSRF_COOKIE_NEEDS_UPDATE"] = True
        super().process_request(request)
        if names:
            # This makes the response set the site's own cookie. The other may be another site's.
            request.session.modified = True
