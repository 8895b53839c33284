"""What a table's menu offers one viewer. Few moves change it, so it is seldom rendered or sent."""

from msgspec import Struct

from games.matches.numbers import Numbers
from games.matches.render.tables import PlayerTable


class Menu(Struct, frozen=True, kw_only=True):
    match_id: str
    begun: bool
    playing: bool
    rated: bool
    numbers: Numbers | None
    is_alone: bool
    # The id and the name of each seat whose player can be muted, blocked or reported.
    others: tuple[tuple[int, str], ...]
    can_pause: bool
    can_finish_later: bool
    adjourns: bool
    can_give_time: bool
    chore_label: str
    delegates: bool
    can_abort: bool
    can_pair_tv: bool
    # The stylesheet that leaves only the hand, if a paired TV shows the rest.
    hand_styles: str
    resigning_ends_it: bool
    # The id and the name of each player on a shared device, any of whom may resign.
    on_device: tuple[tuple[int, str], ...]


def menu_of(table: PlayerTable) -> Menu:
    public, you, stops = table.public, table.you, table.public.interruptions
    playing = table.playing and not stops.held
    is_live = public.settings.speed == "live"
    others_clock = you is not None and bool(public.clocks.keys() - {None, you.position})
    others = [(seat.id, seat.name) for seat in public.seats if not seat.bot and seat is not you]
    # Bots wait for whoever leaves the page, so there is nobody to ask.
    can_propose = playing and is_live and bool(others) and not (stops.proposal or stops.adjourned)
    if you and public.roster.has_companions:
        owner = you.device_of or you.id
        own = {seat.id for seat in public.seats if owner in {seat.id, seat.device_of}}
        others = [other for other in others if other[0] not in own]
    on_device = table.device.seats if table.device else ()
    return Menu(
        match_id=public.id,
        begun=table.view is not None,
        playing=playing,
        is_alone=table.is_alone_with_bots,
        rated=public.settings.rated,
        numbers=public.numbers,
        others=tuple(others) if you or table.is_host else (),
        can_pause=can_propose and not stops.paused,
        can_finish_later=can_propose,
        adjourns=public.adjourns,
        can_give_time=playing and others_clock and bool(public.settings.turn_seconds),
        chore_label=public.game.chore_label,
        delegates=you is not None and you.delegates,
        can_abort=stops.can_abort,
        can_pair_tv=is_live and not public.settings.daily_on and (you is not None or table.is_host),
        hand_styles=f"{public.game.package}/tv.css" if public.has_tv and playing else "",
        resigning_ends_it=table.resigning_ends_it,
        on_device=tuple([(seat.id, seat.name) for seat in on_device]),
    )
