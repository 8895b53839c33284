from msgspec.structs import replace

from games.catalog.battle_royale.rules import setup
from games.catalog.battle_royale.rules.eliminator import draw_landing
from games.catalog.battle_royale.rules.grid import TILES
from games.catalog.battle_royale.rules.house_numbers import HOUSE_NUMBERS
from games.catalog.battle_royale.rules.imagination import imagine
from games.catalog.battle_royale.rules.legal import legal_moves
from games.catalog.battle_royale.rules.notation import (
    Deck,
    Outcome,
    Play,
    Push,
    Roll,
    Talents,
    Walk,
    parse,
)
from games.catalog.battle_royale.rules.setup import OPTIONS
from games.catalog.battle_royale.rules.state import State
from games.catalog.battle_royale.rules.talents import TALENTS
from games.catalog.battle_royale.rules.turn import advance, standings
from games.catalog.battle_royale.rules.view import View, view
from games.engine.chance import Chance
from games.engine.errors import Common, IllegalMove
from games.engine.game import CHANCE, Actor, Game, Seat, Turn
from games.engine.text import gettext_noop


class BattleRoyale(Game[State, View]):
    slug = "battle-royale"
    name = "Battle Royale"
    version = 1
    seat_counts = (2, 3, 4)
    options = OPTIONS
    house_numbers = HOUSE_NUMBERS
    contest_options = {"even_start": True}
    state_type = State
    view_type = View
    minutes = (10, 23)
    # A smaller island, and more cards that blow it up.
    short_options = {
        "holes": "a1,b1,e2,a4,d5,e5",
        "cards": "1x4,2x3,3x2,2x1+battle,2x2+shift,1x2+explosion,2x2+explosion,3x1+explosion",
    }
    chore_label = gettext_noop("Choose my captures for me")

    start = staticmethod(setup.start)
    view = staticmethod(view)
    imagine = staticmethod(imagine)
    standings = staticmethod(standings)

    def turn(self, state: State) -> Turn:
        actor = state.actor
        return Turn(seats=(actor,)) if isinstance(actor, Seat) else Turn(chance=actor == CHANCE)

    def draw(self, state: State, chance: Chance) -> str:
        match state.phase:
            case "talents":
                return str(Talents(tuple(chance.shuffled(TALENTS)[: len(state.players)])))
            case "deck":
                discards = state.players[state.mover].discards
                return str(Deck(state.mover, tuple(chance.shuffled(discards))))
            case "land":
                return str(draw_landing(state, chance))
            case _:
                die = state.numbers.die
                return str(Roll(die[chance.below(len(die))]))

    def apply(self, state: State, actor: Actor, move: str) -> State:
        entry = parse(move)
        if state.phase == "over":
            raise IllegalMove(Common.GAME_OVER)
        if actor != state.actor:
            raise IllegalMove(Common.OUT_OF_TURN)
        if isinstance(entry, Outcome) != (actor == CHANCE):
            raise IllegalMove(Common.WRONG_ACTOR)
        return replace(advance(state, entry), entries=state.entries + 1)

    def legal(self, view: View) -> list[str]:
        return [str(move) for move in legal_moves(view)]

    def prompt(self, state: State, seat: Seat) -> str | None:
        return str(state.entries) if seat == state.actor else None

    def progress(self, view: View) -> float:
        at_first = len(view.numbers.holes)
        return max(len(view.island.holes) - at_first, 0) / (len(TILES) - at_first - 1)

    def forced(self, view: View) -> str | None:
        """The only legal answer, if there is just one.

        Never `done`, which would end an undo, or a card, which would reveal a hand of equal cards.
        """
        moves = () if view.phase in ("card", "move") else legal_moves(view)
        return str(moves[0]) if len(moves) == 1 else None

    def is_draft(self, view: View, move: str) -> bool:
        """Whether a move reveals nothing, so that it can be taken back."""
        return isinstance(parse(move), Play | Walk | Push)

    def question(self, state: State, seat: Seat) -> tuple[str, bool]:
        """What a seat's clock runs over, and whether that is an aside in another seat's turn."""
        if seat == state.mover:
            return f"turn {state.turn}", False
        return f"capture {state.entries}", True

    def is_out(self, state: State, seat: Seat) -> bool:
        return state.players[seat].went_out is not None

    def is_chore(self, view: View) -> bool:
        return view.phase == "capture"
