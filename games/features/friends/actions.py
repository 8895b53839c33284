"""Starring people, and telling friends of each other's tables."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from games.features.alerts.actions import with_page_open
from games.features.alerts.tables import alert_about_table, has_just_changed
from games.features.friends.models import FriendWatch, Star
from games.features.notifications.models import Kind
from games.features.notifications.outbox import write_notice
from games.matches.models import Status
from games.matches.refusals import Conflict, Invalid
from games.matches.setup.admission import obstacle
from games.matches.store.loaded_match import LoadedMatch

MOST_STARS = 200


@transaction.atomic
def star(owner: User, target: User) -> None:
    """Starring twice is no error."""
    if owner == target:
        raise Invalid(_("That is you."))
    User.objects.lock(owner.pk)
    if Star.objects.filter(owner=owner).exclude(target=target).count() >= MOST_STARS:
        raise Conflict(_("You have starred %d people. Take a star away first.") % MOST_STARS)
    Star.objects.get_or_create(owner=owner, target=target)


def unstar(owner: User, target: User) -> None:
    Star.objects.filter(owner=owner, target=target).delete()


def watches_friends(user: User) -> bool:
    return FriendWatch.objects.filter(user=user).exists()


def set_watches_friends(user: User, wanted: bool) -> None:
    if wanted:
        FriendWatch.objects.get_or_create(user=user)
    else:
        FriendWatch.objects.filter(user=user).delete()


def tell_friends(loaded: LoadedMatch) -> None:
    """Only a table in the lobby counts, since a private one is for those who get its link."""
    match = loaded.match
    if match.status != Status.OPEN or not match.listed or not has_just_changed(match, "listed"):
        return
    if match.host is None or loaded.is_full:
        return
    friends = [
        friend.pk
        for friend in _watching_friends(match.host)
        if friend.pk not in loaded.member_ids and not obstacle(loaded, friend)
    ]
    alert_about_table(loaded, friends, "friends/alert.html", host=match.host.name)
    for user_id in sorted(set(friends) - with_page_open(friends)):
        write_notice(loaded, user_id, Kind.FRIEND)


def hand_over_stars(guest: User, heir: User) -> None:
    """Only an account can be starred, so a guest has stars only as their owner."""
    known = [heir.pk, *Star.objects.filter(owner=heir).values_list("target", flat=True)]
    Star.objects.filter(owner=guest).exclude(target__in=known).update(owner=heir)
    if watches_friends(guest):
        set_watches_friends(heir, True)


def export_stars(user: User) -> dict[str, object]:
    """Who has starred this person is those people's own secret."""
    stars = Star.objects.filter(owner=user).order_by("pk")
    return {
        "starred": list(stars.values_list("target__username", flat=True)),
        "told_of_friends_tables": watches_friends(user),
    }


def _watching_friends(host: User) -> list[User]:
    friends = (
        User.objects.filter(pk__in=Star.objects.filter(owner=host).values("target"))
        .filter(pk__in=Star.objects.filter(target=host).values("owner"))
        .filter(pk__in=FriendWatch.objects.values("user"))
    )
    return list(friends.order_by("pk"))
