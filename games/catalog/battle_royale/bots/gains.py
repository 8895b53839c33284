"""What each kind of move would gain at once."""

from games.catalog.battle_royale.bots.appraisal import Appraisal
from games.catalog.battle_royale.rules.cards import Action
from games.catalog.battle_royale.rules.grid import FLAG, Direction, Tile
from games.catalog.battle_royale.rules.island import Island
from games.catalog.battle_royale.rules.notation import Capture, Choose, Move, Push, Shift, Walk
from games.catalog.battle_royale.rules.view import View
from games.catalog.battle_royale.rules.warriors import Owner, with_one_fewer, with_one_more

# A shift counts for only this share of an explosion, since the warriors can still run away.
THREAT = 0.4
# A bot takes no step that gains less than this.
WORTHWHILE = 0.01


def gain(appraisal: Appraisal, view: View, move: Move) -> float:
    """`done` gains nothing, and so sets the bar that a walk has to clear."""
    island = view.island
    match move:
        case Walk():
            return of_walk(appraisal, island, move)
        case Push(owner) if arrival := view.arrival:
            return of_push(appraisal, island, arrival.tile, arrival.direction, arrival.owner, owner)
        case Capture(_, owner):
            return -appraisal.stakes[owner]
        case Shift(tile):
            return appraisal.blast(island[tile].warriors)
        case Choose(action):
            return of_action(appraisal, island, action)
        case _:
            return 0


def of_walk(appraisal: Appraisal, island: Island, walk: Walk) -> float:
    owner = appraisal.seat if walk.owner is None else walk.owner
    leaving = of_leaving(appraisal, island, walk.origin, owner)
    return leaving + of_arriving(appraisal, island, walk.target, walk.direction, owner)


def of_leaving(appraisal: Appraisal, island: Island, tile: Tile, owner: Owner) -> float:
    crowd, worth = island[tile].warriors, appraisal.worth
    return worth(tile, with_one_fewer(crowd, owner)) - worth(tile, crowd)


def of_push(
    appraisal: Appraisal,
    island: Island,
    tile: Tile,
    direction: Direction,
    newcomer: Owner,
    pushed: Owner,
) -> float:
    crowd, worth = island[tile].warriors, appraisal.worth
    here = worth(tile, with_one_more(with_one_fewer(crowd, pushed), newcomer)) - worth(tile, crowd)
    target = island.beyond(tile, direction)
    return here + (of_arriving(appraisal, island, target, direction, pushed) if target else 0)


def of_action(appraisal: Appraisal, island: Island, action: Action) -> float:
    if action == "battle":
        return sum(appraisal.spoils(c.warriors) for c in island.crowds if c.tile != FLAG)
    present = appraisal.blast(island[island.eliminator].warriors) if island.primed else 0
    if action == "explosion" and island.primed:
        return (1 - THREAT) * present
    blasts = (appraisal.blast(island[tile].warriors) for tile in island.shift_targets())
    return THREAT * (max(blasts, default=present) - present)


def of_arriving(
    appraisal: Appraisal, island: Island, tile: Tile, direction: Direction | None, owner: Owner
) -> float:
    """On a full tile, this counts on the best chain of pushes."""
    crowd, worth = island[tile], appraisal.worth
    if direction is None or not island.is_full(tile):
        return worth(tile, with_one_more(crowd.warriors, owner)) - worth(tile, crowd.warriors)
    return max(of_push(appraisal, island, tile, direction, owner, o) for o in crowd.owners)
