"""The latest deeds in a few words each, from which the page's script animates them."""

from functools import lru_cache

from games.catalog.battle_royale.rules import deeds

# One push can bring the end of a turn and the start of the next.
TURNS = 2


@lru_cache(16)
def script_of(recent: tuple[deeds.Deed, ...]) -> str:
    return ";".join(
        " ".join(map(str, (deed.entry, deed.kind, *_details(deed))))
        for deed in deeds.last_turns(recent, TURNS)
    )


def _details(deed: deeds.Deed) -> tuple[object, ...]:
    match deed:
        case deeds.Played():
            return deed.seat, deed.card
        case deeds.Moved():
            return deed.owner, *deed.path
        case deeds.Pushed():
            taker = deed.seat if deed.fate == "booty" else "-"
            return deed.owner, deed.origin, deed.target or "sea", deed.direction, taker
        case deeds.Discarded():
            return (deed.extra,) if deed.extra else ()
        case deeds.Rolled():
            return (deed.face,)
        case deeds.Chose():
            return (deed.action,)
        case deeds.Captured():
            return deed.loser, deed.tile, deed.winner
        case deeds.Shifted():
            return deed.origin, deed.target
        case deeds.Launched():
            return (deed.tile,)
        case deeds.Landed():
            return deed.owner, deed.origin, deed.target or "sea"
        case deeds.WentOut():
            return (deed.seat,)
