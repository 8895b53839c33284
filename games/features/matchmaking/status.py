"""What a person is shown of their search, on the front page and as an alert on any other."""

from datetime import timedelta

from games.catalog import current_games
from games.features.alerts.actions import show_alert, withdraw_alert
from games.features.matchmaking.models import Search, all_searches
from games.features.notifications.delivery import can_be_reached

SECONDS_TO_ANSWER = 30
# The stylesheets treat a search that merely runs less urgently than a question or an ending.
RUNNING, NEWS = "search", "search-news"
NEWS_LASTS = timedelta(hours=1)


def status_of(search: Search) -> dict[str, object]:
    """The context of `matchmaking/status.html`."""
    games = current_games()
    ticked = [games[slug] for slug in search.games if slug in games]
    status: dict[str, object] = {
        "games": [game.name for game in ticked],
        "first_game": ticked[0].slug if ticked else "",
        "has_offers": search.has_offers,
        "notifies": search.notifies,
        "unreachable": search.notifies and not can_be_reached(search.user),
    }
    if (check := search.ready_check) and check.game in games:
        others = all_searches().filter(ready_check=check).exclude(pk=search.pk)
        status |= {
            "check": check.pk,
            "game": games[check.game].name,
            "others": [other.user.name for other in others],
            "bots": check.bots,
            "rated": check.rated,
            "is_ready": search.is_ready,
            "seconds": SECONDS_TO_ANSWER,
        }
    return status


def show_status(search: Search, *, fell_through: bool = False) -> None:
    is_news = search.ready_check is not None or fell_through
    withdraw_alert(RUNNING if is_news else NEWS, [search.user_id])
    show_alert(
        [search.user_id],
        NEWS if is_news else RUNNING,
        "matchmaking/status.html",
        {"status": status_of(search) | {"fell_through": fell_through}},
        lasts=search.ends_at - search.started_at,
        chimes=search.ready_check is not None and not search.is_ready,
    )


def show_ending(search: Search, reason: str) -> None:
    """Without a reason, the person ended the search themselves, and is told nothing."""
    for key in (RUNNING, NEWS):
        withdraw_alert(key, [search.user_id])
    if reason:
        context = {"reason": reason, "games": search.games}
        template = "matchmaking/ended.html"
        show_alert([search.user_id], NEWS, template, context, lasts=NEWS_LASTS, chimes=False)
