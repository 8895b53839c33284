"""What each seat has done since the viewer last chose a move, as that seat shows it."""

from collections import defaultdict
from itertools import groupby, takewhile

from games.catalog.manga_manga.rules.deeds import Deed
from games.catalog.manga_manga.rules.view import View

SHOWN = {"play", "discard", "swap", "banish", "win"}

# A seat's deeds, the oldest first, in runs of one kind.
Trace = tuple[tuple[str, tuple[Deed, ...]], ...]


def traces(view: View, is_race: bool, forced: frozenset[int]) -> dict[int | None, Trace]:
    """By seat. There are none during a race, where a press must repaint as little as it can."""
    fighting = view.phase == "fight"
    if is_race and fighting:
        return {}
    by_seat: dict[int | None, list[Deed]] = defaultdict(list)
    for deed in _unanswered(view, forced):
        # Cards of the last round would be taken for this round's.
        is_stale = deed.kind == "play" and (
            is_race or (fighting and deed.round < view.round.number)
        )
        if deed.kind in SHOWN and not is_stale:
            by_seat[deed.seat].append(deed)
    return {
        seat: tuple((kind, tuple(run)) for kind, run in groupby(deeds, lambda deed: deed.kind))
        for seat, deeds in by_seat.items()
    }


def _unanswered(view: View, forced: frozenset[int]) -> list[Deed]:
    """A spectator never moves, and gets each seat's latest deed."""
    if view.seat is None:
        return list({deed.seat: deed for deed in view.recent if deed.kind in SHOWN}.values())

    # An only play is made for its player, who may never have seen the table before it.
    def was_not_chosen(deed: Deed) -> bool:
        return deed.seat != view.seat or deed.kind not in {"play", "done"} or deed.entry in forced

    return list(takewhile(was_not_chosen, reversed(view.recent)))[::-1]
