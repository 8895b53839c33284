"""Who is making a request, and whether through htmx."""

from django.http import HttpRequest, HttpResponse

from accounts.addresses import address_hash
from accounts.guests import become_guest, current_user, rename_guest
from accounts.models import User
from accounts.views import redirect_within_site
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


def back(request: HttpRequest) -> HttpResponse:
    """Return to the page of this site that a form names in its field `next`."""
    return redirect_within_site(request.POST.get("next", ""))


def from_script(request: HttpRequest) -> bool:
    """Whether htmx sent the request, and so wants a fragment."""
    return bool(getattr(request, "htmx", False))
