"""Tips, which mention a rule that the tutorial skips when it first comes up in a real match.

A table names the tips that have come up, which takes no query. Its page names those that its
person has not had yet, and asks for the text of each when its time comes.
"""

from django.utils.translation import gettext as _
from msgspec.structs import replace

from accounts.models import User
from games.catalog import tutorial_of
from games.matches.models import Seat
from games.matches.render.tables import PlayerTable
from games.matches.store.loaded_match import LoadedMatch


def name_tips(
    loaded: LoadedMatch, seat: Seat | None, medium: str, table: PlayerTable
) -> PlayerTable:
    if medium != "html" or loaded.match.is_tutorial or not table.playing:
        return table
    names = tutorial_of(loaded.game).tips.come_up(table.view)
    return replace(table, tips=tuple(dict.fromkeys(names)))


def unseen_tips(loaded: LoadedMatch, user: User | None) -> dict[str, object]:
    match = loaded.match
    if user is None or match.is_over or match.is_tutorial or not loaded.seat_of(user.pk):
        return {}
    seen = set(user.lessons.filter(game=match.game).values_list("name", flat=True))
    texts = tutorial_of(loaded.game).tips.texts
    return {"unseen_tips": {name: _(text) for name, text in texts.items() if name not in seen}}
