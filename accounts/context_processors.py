from django.conf import settings
from django.http import HttpRequest

from accounts.guests import user_on_arrival
from accounts.preferences import Theme

# A media query on a dark stylesheet's link works on phones that lack CSS's light-dark().
THEMES: dict[str, dict[str, str]] = {
    Theme.AUTO: {"color_scheme": "light dark", "dark_media": "(prefers-color-scheme: dark)"},
    Theme.LIGHT: {"color_scheme": "light", "dark_media": "not all"},
    Theme.DARK: {"color_scheme": "dark", "dark_media": "all"},
}


def theme(request: HttpRequest) -> dict[str, str]:
    user = user_on_arrival(request)
    return THEMES[user.theme if user else Theme.AUTO]


def mail(request: HttpRequest) -> dict[str, bool]:
    return {"sends_mail": settings.SENDS_MAIL}


def csrf_cookie(request: HttpRequest) -> dict[str, str]:
    return {"csrf_cookie": settings.CSRF_COOKIE_NAME}
