from django.http import HttpRequest

from accounts.guests import become_guest, current_user, rename_guest
from accounts.models import User
from games.web.limits import ACTIONS_OF_A_USER, GUESTS_OF_AN_ADDRESS, address_of, throttle


def acting_user(request: HttpRequest, name: str = "") -> User:
    """Whoever makes this request. A visitor becomes a guest here, on their first action."""
    user = current_user(request)
    if user is None:
        throttle(GUESTS_OF_AN_ADDRESS, address_of(request))
        return become_guest(request, name)
    throttle(ACTIONS_OF_A_USER, user.pk)
    if user.is_guest and name and name != user.name:
        rename_guest(user, name)
    return user
