"""The order of a turn: movement, the card's extra action and the die of doom. And the end."""

from math import inf

from msgspec.structs import replace

from games.catalog.battle_royale.rules import battle, eliminator, hand, movement, notation, setup
from games.catalog.battle_royale.rules.cards import EFFECTS, Action
from games.catalog.battle_royale.rules.deeds import Chose, Rolled, WentOut
from games.catalog.battle_royale.rules.grid import TILES
from games.catalog.battle_royale.rules.refusal import Refusal
from games.catalog.battle_royale.rules.state import State
from games.engine.errors import IllegalMove
from games.engine.game import Result, ranks_by


def advance(state: State, entry: notation.Move | notation.Outcome) -> State:
    """Carry out an entry, and all that follows from it until the next one is needed."""
    match state.phase, entry:
        case "card", notation.Play(card):
            return hand.play(state, card)
        case "move", notation.Walk() as walk:
            return _after_step(movement.move(state, walk))
        case "push", notation.Push(owner):
            return _after_step(movement.push(state, owner))
        case "move", notation.Done():
            return _draw(hand.finish(state))
        case "roll", notation.Roll(face):
            if face not in state.numbers.die:
                raise IllegalMove(Refusal.NO_SUCH_FACE)
            state = replace(state, roll=face).with_deed(Rolled(state.entries, state.mover, face))
            return replace(state, phase="choose") if face == "choice" else _begin(state, face)
        case "choose", notation.Choose(action):
            return _begin(state.with_deed(Chose(state.entries, state.mover, action)), action)
        case "capture", notation.Capture(tile, owner):
            return _go_on(battle.capture(state, tile, owner))
        case "shift", notation.Shift(tile):
            return _go_on(eliminator.shift(state, tile))
        case "land", notation.Land(owner, place):
            return _go_on(eliminator.land(state, owner, place))
        case "deck", notation.Deck(seat, cards):
            return _draw(hand.shuffle(state, seat, cards))
        case "talents", notation.Talents(talents):
            return setup.deal_talents(state, talents)
    raise IllegalMove(Refusal.NOT_NOW)


def _after_step(state: State) -> State:
    """Check for the end once a move's pushes are over. A mover that is out stops there."""
    if state.arrival is not None:
        return replace(state, phase="push")
    state = _check_end(replace(state, phase="move"))
    if state.phase == "over":
        return hand.discard(state)
    return _next_turn(hand.discard(state)) if _mover_is_out(state) else state


def _draw(state: State) -> State:
    """Draw a first hand or refill it, after a shuffle if need be. The extra action comes next."""
    if not state.players[state.mover].deck:
        return replace(state, phase="deck")
    state = hand.refill(state)
    if state.card is None:
        all_dealt = state.mover == len(state.players) - 1
        return _next_turn(state) if all_dealt else replace(state, mover=state.mover + 1)
    extra = EFFECTS[state.card].extra
    return replace(state, phase="roll") if extra is None else _begin(state, extra)


def _begin(state: State, action: Action) -> State:
    """An explosion with no tile to launch is a shift, and a shift with nowhere to go is nothing."""
    if action == "battle":
        return _go_on(battle.begin(state))
    if action == "explosion" and state.island.primed:
        return _go_on(eliminator.launch(state))
    return replace(state, phase="shift") if state.island.shift_targets() else _go_on(state)


def _go_on(state: State) -> State:
    """Finish the action and check for the end. After an extra action the die is still to roll."""
    if state.battle is not None:
        return replace(state, phase="capture")
    if state.airborne:
        return replace(state, phase="land")
    state = _check_end(state)
    if state.phase == "over":
        return state
    if state.roll is None and not _mover_is_out(state):
        return replace(state, phase="roll")
    return _next_turn(state)


def _next_turn(state: State) -> State:
    seats = len(state.players)
    clockwise = ((state.mover + step) % seats for step in range(1, seats))
    mover = next(seat for seat in clockwise if state.players[seat].went_out is None)
    return replace(state, phase="card", turn=state.turn + 1, mover=mover, card=None, roll=None)


def _mover_is_out(state: State) -> bool:
    return state.players[state.mover].went_out is not None


def _check_end(state: State) -> State:
    """A seat with no warriors is out. The game ends with the last seat, or the last tile."""
    scores = state.scores
    for seat, player in enumerate(state.players):
        if scores[seat] == 0 and player.went_out is None:
            state = state.with_player(seat, replace(player, went_out=state.entries))
            state = state.with_deed(WentOut(state.entries, seat))
    seats_left = len(scores) - scores.count(0)
    tiles_left = len(TILES) - len(state.island.holes)
    return replace(state, phase="over") if seats_left <= 1 or tiles_left == 1 else state


def standings(state: State) -> Result:
    """Seats rank by their warriors, then by who went out later, then by booty."""
    scores = state.scores
    merits = [
        (score, inf if player.went_out is None else player.went_out, len(player.booty))
        for score, player in zip(scores, state.players, strict=True)
    ]
    return Result(ranks_by(merits), scores)
