"""Matches against bots whose winner the test chooses."""

from games.engine.game import ranks_by
from games.matches.models import Ending
from games.matches.play.lifecycle import finish
from games.matches.store.editing import edit_match


def won_by(match_id, user, ending=Ending.PLAYED_OUT):
    """End a match now, with this person ahead, or the bots if there is none."""
    with edit_match(match_id) as loaded:
        standings = loaded.standings_in(loaded.state)
        ranks = ranks_by([seat.user == user for seat in loaded.seats])
        loaded.standings_in = lambda state: type(standings)(ranks, standings.scores)
        finish(loaded, ending)
    return match_id
