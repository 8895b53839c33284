"""What a seat or a spectator sees. Whatever is not listed here stays on the server."""

from msgspec import Struct

from games.catalog.manga_manga.rules.cards import Consolation
from games.catalog.manga_manga.rules.deeds import Deed
from games.catalog.manga_manga.rules.hand import Hand, size
from games.catalog.manga_manga.rules.house_numbers import Numbers
from games.catalog.manga_manga.rules.notation import Stack
from games.catalog.manga_manga.rules.round import Outcome, Round
from games.catalog.manga_manga.rules.setup import Setup
from games.catalog.manga_manga.rules.state import Phase, Player, State
from games.catalog.manga_manga.rules.turn import to_act
from games.engine.game import Seat


class SeatView(Struct, frozen=True):
    """The discs' faces are None while they lie face down for this viewer."""

    hand_size: int
    victory_count: int
    consolation_count: int
    victories: tuple[int, ...] | None
    consolations: tuple[Consolation, ...] | None


class View(Struct, frozen=True):
    """Manga Manga as one seat sees it. A spectator has no `seat` and an empty `hand`.

    `to_act` is None in a race, `outcome` is the last round's, and `scores` wait for the end.
    """

    seat: Seat | None
    hand: Hand
    seats: tuple[SeatView, ...]
    setup: Setup
    numbers: Numbers
    phase: Phase
    round: Round
    barred: Seat | None
    to_act: Seat | None
    to_shuffle: Stack | None
    draw_pile_size: int
    victory_stack_size: int
    consolation_stack_size: int
    loose_discs: tuple[Consolation, ...]
    outcome: Outcome | None
    scores: tuple[int, ...] | None
    recent: tuple[Deed, ...]
    entries: int


def view(state: State, seat: Seat | None) -> View:
    over = state.phase == "over"
    return View(
        seat=seat,
        hand=() if seat is None else state.players[seat].hand,
        seats=tuple(
            _seat_view(p, face_up=over or at == seat) for at, p in enumerate(state.players)
        ),
        setup=state.setup,
        numbers=state.numbers,
        phase=state.phase,
        round=state.round,
        barred=state.round.barred if state.phase == "fight" else None,
        to_act=to_act(state),
        to_shuffle=state.to_shuffle,
        draw_pile_size=len(state.draw_pile),
        victory_stack_size=len(state.victory_stack),
        consolation_stack_size=len(state.consolation_stack),
        loose_discs=state.loose_discs,
        outcome=state.outcome,
        scores=state.scores if over else None,
        recent=state.recent,
        entries=state.entries,
    )


def _seat_view(player: Player, face_up: bool) -> SeatView:
    return SeatView(
        hand_size=size(player.hand),
        victory_count=len(player.victories),
        consolation_count=len(player.consolations),
        victories=player.victories if face_up else None,
        consolations=player.consolations if face_up else None,
    )
