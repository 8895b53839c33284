"""Matches worked out from a seed, and set up on a real site at one of their decisions."""

import json
from collections import defaultdict
from datetime import timedelta
from itertools import islice
from random import Random
from secrets import token_hex
from typing import Any

from django.db import transaction
from msgspec import Struct

from accounts.models import User
from games.catalog import find_game
from games.engine.chance import Chance
from games.engine.game import CHANCE, CLOCK
from games.matches.models import Match
from games.matches.play.lifecycle import advance
from games.matches.setup.seating import start_match
from games.matches.store.editing import edit_match
from tests.harness.seating import session_of
from tests.harness.tables import opened

NAMES = ("Ann", "Bartholomew", "Cy", "Dorothea", "Eve", "Maximiliane")
ENTRIES_IN_THE_RECAP = 3


class Script(Struct, frozen=True):
    game: str
    seats: int
    seed: int
    options: tuple[tuple[str, Any], ...] = ()


class Entry(Struct):
    """It is `asked` if a person has to make it, and not chance, the clock or the site."""

    number: int
    actor: Any
    move: str
    before: Any
    asked: bool


def _secret(script):
    return Random(script.seed).randbytes(32)


def _any_kind_of(moves, random):
    """Or there would be so many walks to choose from that no turn ended early."""
    kinds = defaultdict(list)
    for move in sorted(moves):
        kinds[move.split()[0]].append(move)
    return random.choice(random.choice([*kinds.values()]))


def rehearsal(script):
    game, random, draws = find_game(script.game), Random(script.seed), 0
    state = game.start(script.seats, game.checked_options(script.seats, dict(script.options)))
    while not (turn := game.turn(state)).over:
        asked = False
        if turn.chance:
            actor, move, draws = CHANCE, game.draw(state, Chance(_secret(script), draws)), draws + 1
        elif turn.seats:
            view = game.view(state, actor := turn.seats[0])
            asked = not (move := game.forced(view))
            move = move or _any_kind_of(game.legal(view), random)
        else:
            actor, move = CLOCK, turn.timers[0].move
        yield Entry(state.entries, actor, move, state, asked)
        state = game.apply(state, actor, move)


def _guest(name):
    return User.objects.create(username=f"guest:{token_hex(8)}", nickname=name, is_guest=True)


def staged(site, *scenes):
    """For each script and length of its log, a match's id and its people's session keys."""
    return json.loads(
        site.shell(
            "import json\n"
            "from tests.harness.rehearsals import Script, stage\n"
            f"print(json.dumps([stage(*scene) for scene in {scenes!r}]))"
        )
    )


@transaction.atomic
def stage(script, length):
    """Over days, where nothing waits to be seen. A race is live, with its clocks far off."""
    game, options = find_game(script.game), dict(script.options)
    is_race = game.is_race(game.checked_options(script.seats, options))
    people = [_guest(name) for name in NAMES[: script.seats]]
    setup = {"seats": script.seats, "options": options, "speed": "live" if is_race else "async"}
    match_id = opened(*people, game=script.game, turn_seconds=3 * 24 * 3600, **setup)
    Match.objects.filter(pk=match_id).update(seats_arranged=True, secret=_secret(script).hex())
    start_match(match_id, people[0])
    with edit_match(match_id) as table:
        for seat in table.seats:
            seat.delegates, seat.seen_version = False, max(length - ENTRIES_IN_THE_RECAP, 0)
        for entry in islice(rehearsal(script), table.match.log_length, length):
            table.apply(entry.actor, entry.move)
    if is_race:
        with edit_match(match_id) as table:
            table.deadlines = [one.later_by(timedelta(hours=1)) for one in table.deadlines]
    return match_id, [session_of(person) for person in people]


def finish(match_id):
    """Play the rest of a match at once, for everyone."""
    random = Random(0)
    with edit_match(match_id) as table:
        while not table.match.is_over:
            if (turn := table.turn).seats:
                actor = random.choice(turn.seats)
                legal = table.game.legal(table.game.view(table.state, actor))
                table.apply(actor, _any_kind_of(legal, random))
            elif turn.timers:
                # In a stuck race, flips could go on for ever. The last timer ends the round.
                table.apply(CLOCK, turn.timers[-1].move)
            advance(table)
