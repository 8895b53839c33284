from msgspec import convert
from msgspec.structs import replace

from games.catalog.manga_manga.rules import discs, fight
from games.catalog.manga_manga.rules.ending import standings
from games.catalog.manga_manga.rules.house_numbers import HOUSE_NUMBERS, numbers_in
from games.catalog.manga_manga.rules.imagination import imagine
from games.catalog.manga_manga.rules.legal import legal_moves
from games.catalog.manga_manga.rules.notation import ClockMove, Disc, Move, Play, Shuffle, parse
from games.catalog.manga_manga.rules.refusal import Refusal
from games.catalog.manga_manga.rules.round import Round
from games.catalog.manga_manga.rules.setup import OPTIONS, Setup
from games.catalog.manga_manga.rules.shuffles import pieces_to_shuffle, shuffle
from games.catalog.manga_manga.rules.state import FORCED_PLAY, LOCK_OUT, Player, State
from games.catalog.manga_manga.rules.turn import prompt, turn
from games.catalog.manga_manga.rules.view import View, view
from games.engine.chance import Chance
from games.engine.errors import Common, IllegalMove, Reason
from games.engine.game import Actor, Game
from games.engine.options import Options


class MangaManga(Game[State, View]):
    slug = "manga-manga"
    name = "Manga Manga"
    version = 1
    seat_counts = (2, 3, 4, 5, 6)
    options = OPTIONS
    house_numbers = HOUSE_NUMBERS
    state_type = State
    view_type = View
    minutes = (6, 6)
    short_options = {"rounds": 3}
    over_days_options = {"pace": "turns", "rounds": 3}
    live_only_options = ("pace", "two_player_rules")
    forced_seconds = FORCED_PLAY

    turn = staticmethod(turn)
    view = staticmethod(view)
    prompt = staticmethod(prompt)
    imagine = staticmethod(imagine)
    standings = staticmethod(standings)

    def start(self, seats: int, options: Options) -> State:
        setup, numbers = convert(options, Setup), numbers_in(options)
        return State(
            setup,
            players=(Player(),) * seats,
            round=Round(number=0, dealer=0, fighters=tuple(range(seats))),
            to_shuffle="victory",
            draw_pile=numbers.deck,
            victory_stack=numbers.victory_discs,
            loose_discs=() if setup.two_player_rules_for(seats) else numbers.consolation_discs,
            numbers=numbers,
        )

    def draw(self, state: State, chance: Chance) -> str:
        assert state.to_shuffle is not None
        return str(Shuffle(state.to_shuffle, tuple(chance.shuffled(pieces_to_shuffle(state)))))

    def apply(self, state: State, actor: Actor, move: str) -> State:
        return replace(_after(state, actor, parse(move)), entries=state.entries + 1)

    def legal(self, view: View) -> list[str]:
        return [str(move) for move in legal_moves(view)]

    def progress(self, view: View) -> float:
        return min(max(view.round.number - 1, 0) / view.setup.rounds, 1)

    def forced(self, view: View) -> str | None:
        """Never force `done`: made at once, it would reveal that the only disc is a sword."""
        match legal_moves(view):
            case [Play() as only] if view.setup.pace == "turns":
                return str(only)
        return None

    def is_race(self, options: Options) -> bool:
        return options["pace"] == "race"

    def contested(self, move: str) -> bool:
        return move.startswith("play ")

    def penalty(self, reason: Reason) -> float:
        return LOCK_OUT if reason is Refusal.WRONG_COLOUR else 0


def _after(state: State, actor: Actor, move: Move | ClockMove | Shuffle) -> State:
    if state.phase == "over":
        raise IllegalMove(Common.GAME_OVER)
    match actor, move:
        case "chance", Shuffle() as order:
            return shuffle(state, order)
        case _ if state.to_shuffle:
            raise IllegalMove(Common.OUT_OF_TURN)
        case "clock", "flip":
            return fight.flip(state)
        case "clock", "time":
            return fight.call_time(state)
        case int(seat), _ if seat not in state.round.fighters:
            raise IllegalMove(Refusal.NOT_FIGHTING)
        case int(seat), Play() as play:
            return fight.play(state, seat, play)
        case int(seat), "draw":
            return fight.draw(state, seat)
        case int(seat), Disc() as disc:
            return discs.play_disc(state, seat, disc)
        case int(seat), "done":
            return discs.done(state, seat)
    raise IllegalMove(Common.WRONG_ACTOR)
