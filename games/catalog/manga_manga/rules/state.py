"""The state of a match, and its timings in seconds. No record depends on the timings."""

from typing import Any, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from games.catalog.manga_manga.rules.cards import Cards, Consolation, swords
from games.catalog.manga_manga.rules.deeds import DEEDS_REMEMBERED, Deed, DeedKind
from games.catalog.manga_manga.rules.hand import Hand
from games.catalog.manga_manga.rules.house_numbers import DEFAULT_NUMBERS, Numbers
from games.catalog.manga_manga.rules.notation import Stack
from games.catalog.manga_manga.rules.round import Outcome, Round
from games.catalog.manga_manga.rules.setup import Setup
from games.engine.game import Seat

# In `deal`, before and between rounds, only chance acts.
Phase = Literal["deal", "discs", "look", "fight", "over"]
RESULT_ON_SCREEN = 3.0
GO_AT_THE_DISCS = 15.0
LOOK_AT_THE_HAND = 4.0
FLIP_WHEN_STUCK = 1.2
FLIP_WHEN_OVERLOOKED = 6.0
ROUND_TIME = 120.0
LOCK_OUT = 1.0
FORCED_PLAY = 1.2


class Player(Struct, frozen=True):
    hand: Hand = ()
    victories: tuple[int, ...] = ()
    consolations: tuple[Consolation, ...] = ()


class State(Struct, frozen=True):
    """A stack lists its top first. While a move is applied, `entries` is that move's entry."""

    setup: Setup
    players: tuple[Player, ...]
    round: Round
    phase: Phase = "deal"
    # Nobody acts until chance has shuffled this stack.
    to_shuffle: Stack | None = None
    draw_pile: Cards = ()
    # The round's discards, and the battle pile under its top card.
    spent_cards: Cards = ()
    victory_stack: tuple[int, ...] = ()
    consolation_stack: tuple[Consolation, ...] = ()
    # The consolation discs that have been played, or at the start are yet to be stacked.
    loose_discs: tuple[Consolation, ...] = ()
    outcome: Outcome | None = None
    recent: tuple[Deed, ...] = ()
    entries: int = 0
    numbers: Numbers = DEFAULT_NUMBERS

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(swords(player.victories, player.consolations) for player in self.players)

    @property
    def leaders(self) -> tuple[Seat, ...]:
        scores = self.scores
        return tuple(seat for seat, score in enumerate(scores) if score == max(scores))

    def with_player(self, seat: Seat, **changes: Any) -> Self:
        player = replace(self.players[seat], **changes)
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def with_round(self, **changes: Any) -> Self:
        return replace(self, round=replace(self.round, **changes))

    def with_deed(self, kind: DeedKind, seat: Seat | None = None, **details: Any) -> Self:
        deed = Deed(self.entries, self.round.number, kind, seat, **details)
        return replace(self, recent=(*self.recent, deed)[-DEEDS_REMEMBERED:])
