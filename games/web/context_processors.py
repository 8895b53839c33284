from functools import cache

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from accounts.guests import user_on_arrival
from games.matches.own import turns_of
from games.moderation.site import configuration


def turns(request: HttpRequest) -> dict[str, object]:
    """The query waits until a template asks."""

    @cache
    def count() -> int:
        user = user_on_arrival(request)
        return turns_of(user).count() if user else 0

    return {"turn_count": count}


def site(request: HttpRequest) -> dict[str, object]:
    return {"configuration": SimpleLazyObject(configuration)}
