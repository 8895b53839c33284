"""The disc after which the winner led for good, in a sentence."""

from games.catalog.manga_manga.rules.view import View
from games.matches.render.language import gettext as _


def turning_point(before: View, after: View, names: list[str]) -> str:
    """The views are the winner's, whose discs everyone has seen by the end."""
    assert after.seat is not None
    had, has = (view.seats[after.seat].victories or () for view in (before, after))
    if before.round.play_off:
        text = _("{name} won the play-off.")
    elif has == had:
        text = _("{name} lost round {round}, but the consolation disc was a sword.")
    elif has[-1] > 1:
        text = _("{name} won round {round}, and its disc had two swords.")
    else:
        text = _("{name} won round {round}.")
    return text.format(name=names[after.seat], round=before.round.number)
