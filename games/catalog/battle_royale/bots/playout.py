"""Playouts for the search, which play like `normal` but don't try every card."""

from random import Random

from games.catalog.battle_royale.bots import gains, greedy
from games.catalog.battle_royale.bots.appraisal import Appraisal
from games.catalog.battle_royale.bots.normal import OUTLOOK
from games.catalog.battle_royale.rules.cards import ACTIONS, EFFECTS
from games.catalog.battle_royale.rules.notation import (
    Capture,
    Choose,
    Deck,
    Done,
    Land,
    Move,
    Outcome,
    Play,
    Roll,
    Shift,
)
from games.catalog.battle_royale.rules.state import State
from games.catalog.battle_royale.rules.turn import advance
from games.catalog.battle_royale.rules.view import view
from games.engine.game import Seat


def play_on(state: State, turns: int, random: Random) -> State:
    """Play to the end of the current turn, and then `turns` more."""
    last = state.turn + turns - (state.phase == "card")
    # Each turn has dice of its own, so that two plans meet the same rolls whatever else differs.
    rolls = {turn: random.choice(state.numbers.die) for turn in range(state.turn, last + 1)}
    while state.phase != "over" and state.turn <= last:
        state = _finish_turn(state, Roll(rolls[state.turn]), random)
    return state


def _finish_turn(state: State, roll: Roll, random: Random) -> State:
    turn, appraisal = state.turn, Appraisal(view(state, state.mover), OUTLOOK)
    while state.phase != "over" and state.turn == turn:
        state = advance(state, roll if state.phase == "roll" else _entry(state, appraisal, random))
    return state


def _entry(state: State, appraisal: Appraisal, random: Random) -> Move | Outcome:
    island, player = state.island, state.players[state.mover]
    match state.phase:
        case "card":
            return Play(max(player.hand, key=lambda c: EFFECTS[c].warriors * EFFECTS[c].steps))
        case "move" | "push":
            return greedy.best_step(state, appraisal) or Done()
        case "deck":
            return Deck(state.mover, tuple(random.sample(player.discards, len(player.discards))))
        case "choose":
            return Choose(
                max(ACTIONS, key=lambda action: gains.of_action(appraisal, island, action))
            )
        case "shift":
            return Shift(
                max(island.shift_targets(), key=lambda t: appraisal.blast(island[t].warriors))
            )
        case "land":
            return _landing(state, random)
        case _:
            return _capture(state)


def _landing(state: State, random: Random) -> Land:
    owner = state.airborne[0]
    risk = state.abilities(owner).risk
    places = [] if random.random() < float(risk) else state.island.landing_places()
    return Land(owner, random.choice(places) if places else None)


def _capture(state: State) -> Capture:
    """Capture from the largest army."""
    assert state.battle is not None
    tile, losers = state.battle.tile, state.battle.losers
    seats = [loser for loser in losers if isinstance(loser, Seat)]
    return Capture(tile, max(seats, key=state.scores.__getitem__) if seats[1:] else losers[0])
