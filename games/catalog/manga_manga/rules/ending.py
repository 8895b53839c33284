"""The end of a round, and of the match."""

from msgspec.structs import replace

from games.catalog.manga_manga.rules.hand import size
from games.catalog.manga_manga.rules.round import Ending, Outcome
from games.catalog.manga_manga.rules.state import State
from games.engine.game import Result, Seat, ranks_by


def end_round(state: State, winner: Seat, by: Ending) -> State:
    """The winner takes a victory disc and the worst off are consoled, except in a play-off."""
    cards_left = tuple(size(player.hand) for player in state.players)
    consoled = () if state.round.play_off else _to_console(state, winner, cards_left)
    outcome = Outcome(
        state.round.number, winner, by, consoled, cards_left, state.round.top, state.entries
    )
    state = replace(state, outcome=outcome).with_deed("win", winner)
    if state.round.play_off:
        return replace(state, phase="over")
    victories = (*state.players[winner].victories, state.victory_stack[0])
    state = state.with_player(winner, victories=victories)
    state = replace(state, victory_stack=state.victory_stack[1:], phase="deal")
    if len(consoled) > len(state.consolation_stack):
        return replace(state, to_shuffle="consolation")
    return console(state, outcome)


def console(state: State, outcome: Outcome) -> State:
    """Hand out the consolation discs. Another deal follows unless the match has its winner."""
    for seat, disc in zip(outcome.consoled, state.consolation_stack, strict=False):
        state = state.with_player(seat, consolations=(*state.players[seat].consolations, disc))
        state = state.with_deed("console", seat)
    state = replace(state, consolation_stack=state.consolation_stack[len(outcome.consoled) :])
    if state.round.number == state.setup.rounds and len(state.leaders) == 1:
        return replace(state, phase="over", to_shuffle=None)
    return replace(state, to_shuffle="deck")


def standings(state: State) -> Result:
    """The most swords win. A play-off parts the leaders and changes no score."""
    decided = state.phase == "over" and state.round.play_off
    champion = state.outcome.winner if decided and state.outcome else None
    merits = [(score, seat == champion) for seat, score in enumerate(state.scores)]
    return Result(ranks_by(merits), state.scores)


def _to_console(state: State, winner: Seat, cards_left: tuple[int, ...]) -> tuple[Seat, ...]:
    """The losers with the most cards, clockwise from the winner, while there are discs."""
    losers = state.round.clockwise_from(winner)[1:]
    most = max(cards_left[seat] for seat in losers)
    discs = len(state.consolation_stack) + len(state.loose_discs)
    return tuple(seat for seat in losers if cards_left[seat] == most)[:discs]
