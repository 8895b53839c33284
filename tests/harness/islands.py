"""Matches of Battle Royale that stand at a drawn position."""

from itertools import count

import msgspec
from msgspec.structs import replace

from games.engine.chance import Chance
from games.matches.models import Match
from games.matches.play.moves import play_move
from games.matches.store.loaded_match import LoadedMatch
from games.matches.store.log import read_log
from tests.games.catalog.battle_royale.positions import position
from tests.harness.tables import begun, seen_by, stored


def at_position(picture, *people, roll="shift", **setup):
    """It is the first person's turn, and the die will show `roll`."""
    seats = len(people) + len(setup.get("companions", ()))
    match_id = begun(*people, game="battle-royale", seats=seats, **setup)
    match = stored(match_id)
    state = replace(position(picture, seats=seats), entries=match.log_length)
    die = state.numbers.die
    secrets = (number.to_bytes(32) for number in count())
    secret = next(s for s in secrets if die[Chance(s, match.chance_entries).below(6)] == roll)
    snapshot = msgspec.json.encode(state).decode()
    Match.objects.filter(pk=match_id).update(snapshot=snapshot, secret=secret.hex())
    return match_id


def touch(match_id, user, *moves):
    """Make moves as the web page does."""
    for move in moves:
        play_move(match_id, user, move, seen_by(match_id, user).prompt, drafting=True)


def played(match_id):
    """The log since the deal."""
    table = LoadedMatch.load(match_id)
    return read_log(table.match, table.seats)[len(table.seats) :]


def moves_played(match_id):
    return [entry.move for entry in played(match_id)]
