"""Who is making a request, and whether through htmx."""

from django.http import HttpRequest

from accounts.addresses import address_hash
from accounts.guests import become_guest, current_user, rename_guest
from accounts.models import User
from games.http.limits import ACTIONS_OF_A_USER, GUESTS_OF_AN_ADDRESS, throttle
from games.matches import hooks


def acting_user(request: HttpRequest, name: str = "") -> User:
    """Whoever makes this request. A visitor becomes a guest here, on their first action."""
    user = current_user(request)
    if user is None:
        for check in hooks.check_new_guest:
            check(request)
        throttle(GUESTS_OF_AN_ADDRESS, address_hash(request))
        user = become_guest(request, name)
    else:
        throttle(ACTIONS_OF_A_USER, user.pk)
        if user.is_guest and name and name != user.name and not user.name_is_fixed:
            rename_guest(user, name)
    for hook in hooks.name_typed if name else ():
        hook(user)
    return user


def from_script(request: HttpRequest) -> bool:
    """Whether htmx sent the request, and so wants a fragment."""
    return bool(getattr(request, "htmx", False))
