"""Which language someone reads: the one they chose, or else their browser's."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from accounts.models import User


def offered(code: str | None) -> str:
    """The code, or nothing if the site has no such language."""
    return code if code and code in dict(settings.LANGUAGES) else ""


def language_for(request: HttpRequest, user: User | None) -> str:
    return offered(user.language if user else "") or translation.get_language_from_request(request)


def chosen_in_browser(request: HttpRequest) -> str:
    return offered(request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME))


def keep_in_browser(request: HttpRequest, response: HttpResponse, code: str) -> None:
    """Keep the language in a cookie, for pages that know no user. A blank code deletes it."""
    name = settings.LANGUAGE_COOKIE_NAME
    request.COOKIES[name] = code
    if code:
        age, secure = settings.SESSION_COOKIE_AGE, settings.SESSION_COOKIE_SECURE
        response.set_cookie(name, code, age, secure=secure, httponly=True, samesite="Lax")
    elif name in request.headers.get("Cookie", ""):
        response.delete_cookie(name)
