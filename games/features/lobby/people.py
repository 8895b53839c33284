"""Who is here, on the front page."""

from msgspec import Struct

from accounts.models import User
from games.features.alerts.models import online_ids
from games.features.friends.picker import Player, as_players
from games.features.lobby.public_lists import LOBBY_GROUP, hosts_are_elsewhere, push_soon
from games.features.presence.models import appears_offline
from games.features.presence.online import online_for
from games.matches.push import send_to_group

MOST_NAMED = 6
# With more people online than this, a front page hears of a change only when it next asks.
SMALL_CROWD = 30


class Here(Struct, frozen=True):
    named: list[Player]
    others: int
    guests: int
    viewer_is_hidden: bool


def who_is_here(viewer: User | None) -> Here:
    online = online_for(viewer)
    are_guests = list(online.values_list("is_guest", flat=True))
    accounts = are_guests.count(False)
    named = as_players(viewer, online.filter(is_guest=False), MOST_NAMED) if accounts else []
    return Here(
        named=named,
        others=max(accounts - len(named), 0),
        guests=are_guests.count(True),
        viewer_is_hidden=viewer is not None and appears_offline(viewer),
    )


def push_comings_and_goings(user_ids: set[int]) -> None:
    """Telling every front page of every coming would cost more with each person online."""
    if hosts_are_elsewhere().filter(host__in=user_ids).exists():
        push_soon()
    elif online_ids()[: SMALL_CROWD + 1].count() <= SMALL_CROWD:
        send_to_group(LOBBY_GROUP, {"type": "people.changed"})
