from games.catalog.mana_mana.rules import moves
from games.catalog.mana_mana.rules.cards import ALL_CARDS, DISPLAY_SIZE
from games.catalog.mana_mana.rules.house_numbers import PAYOUTS, payout_in
from games.catalog.mana_mana.rules.legal import legal_moves
from games.catalog.mana_mana.rules.notation import Deck, Lay, Pass, Take, parse
from games.catalog.mana_mana.rules.state import Player, State, score
from games.catalog.mana_mana.rules.view import View, imagine, view
from games.engine.chance import Chance
from games.engine.errors import Common, IllegalMove
from games.engine.game import CHANCE, Actor, Game, Result, Seat, Turn, ranks_by
from games.engine.options import Choice, Option, Options
from games.engine.text import gettext_noop


class ManaMana(Game[State, View]):
    slug = "mana-mana"
    name = "Mana Mana"
    version = 1
    seat_counts = (3, 4)
    options = (
        Option(
            "starting_card",
            gettext_noop("Starting hand"),
            (Choice(False, gettext_noop("Empty")), Choice(True, gettext_noop("One card each"))),
        ),
    )
    house_numbers = (PAYOUTS,)
    state_type = State
    view_type = View
    minutes = (4, 8)

    view = staticmethod(view)
    imagine = staticmethod(imagine)

    def start(self, seats: int, options: Options) -> State:
        return State(
            (Player(),) * seats,
            starting_card=bool(options["starting_card"]),
            payout=payout_in(options),
        )

    def turn(self, state: State) -> Turn:
        if not state.dealt:
            return Turn(chance=True)
        return Turn() if state.over else Turn(seats=(state.to_move,))

    def draw(self, state: State, chance: Chance) -> str:
        return str(Deck(tuple(chance.shuffled(ALL_CARDS))))

    def apply(self, state: State, actor: Actor, move: str) -> State:
        parsed = parse(move)
        if state.over:
            raise IllegalMove(Common.GAME_OVER)
        if actor != (state.to_move if state.dealt else CHANCE):
            raise IllegalMove(Common.OUT_OF_TURN)
        match parsed:
            case Deck(cards) if not state.dealt:
                return moves.deal(state, cards)
            case Take(colour, count) if state.dealt:
                return moves.take(state, state.to_move, colour, count)
            case Lay(colour, count, at) if state.dealt:
                return moves.lay(state, state.to_move, colour, count, at)
            case Pass() if state.dealt:
                return moves.pass_turn(state, state.to_move)
        raise IllegalMove(Common.WRONG_ACTOR)

    def legal(self, view: View) -> list[str]:
        return [str(move) for move in legal_moves(view)]

    def prompt(self, state: State, seat: Seat) -> str | None:
        return str(state.entries) if seat in self.turn(state).seats else None

    def standings(self, state: State) -> Result:
        scores = tuple(score(player.mana, player.rows, state.payout) for player in state.players)
        return Result(ranks_by(scores), scores)

    def progress(self, view: View) -> float:
        return 1 - view.deck_size / (len(ALL_CARDS) - DISPLAY_SIZE)
