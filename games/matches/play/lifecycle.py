"""What follows a change automatically: the start, chance, forced moves, votes and the end."""

from games.engine.chance import Chance, system_random
from games.engine.game import CHANCE
from games.matches import hooks
from games.matches.models import Ending, Status
from games.matches.play import judging
from games.matches.play.results import enter_results, has_winner, note_forfeits, rank_seats
from games.matches.play.votes import count_votes, drop_proposals
from games.matches.setup.absence import start_absences_again
from games.matches.setup.admission import admit, check_before_start
from games.matches.setup.numbers import compare_with_site
from games.matches.setup.rated import unrated_because
from games.matches.store.loaded_match import LoadedMatch


def advance(loaded: LoadedMatch) -> None:
    match = loaded.match
    if match.status == Status.OPEN:
        admit(loaded)
        if match.starts_when_full and loaded.is_full and not any(s.reserved for s in loaded.seats):
            begin(loaded)
    if match.status == Status.PLAYING:
        _play_on(loaded)
    judging.open_contest(loaded)


def begin(loaded: LoadedMatch) -> None:
    if not check_before_start(loaded):
        return
    if not loaded.match.seats_arranged:
        loaded.arrange(system_random.sample(loaded.seats, len(loaded.seats)))
    if loaded.match.wants_rating:
        compare_with_site(loaded.match)
    loaded.match.rated = not unrated_because(loaded)
    start_absences_again(loaded)
    loaded.match.status, loaded.match.started_at = Status.PLAYING, loaded.now
    for hook in hooks.match_begins:
        hook(loaded)


def finish(loaded: LoadedMatch, ending: Ending) -> None:
    note_forfeits(loaded)
    if not has_winner(loaded, ending):
        end_without_result(loaded, Ending.ABANDONED)
        return
    rank_seats(loaded)
    if not loaded.match.is_tutorial:
        enter_results(loaded)
    _end(loaded, Status.FINISHED, ending)


def end_without_result(loaded: LoadedMatch, ending: Ending, by: str = "") -> None:
    """End without a result. This asks nothing of the rules, which may be what is broken."""
    loaded.match.ended_by = by
    _end(loaded, Status.ABORTED, ending)


def _end(loaded: LoadedMatch, status: Status, ending: Ending) -> None:
    match = loaded.match
    match.status, match.ending, match.ended_at = status, ending, loaded.now
    match.paused = match.adjourned = match.held = False
    match.awaits_archive = match.started_at is not None
    loaded.deadlines = []
    drop_proposals(loaded)


def _play_on(loaded: LoadedMatch) -> None:
    # A draw can empty the pile while a claim waits, and no card is played before the shuffle.
    while _draw_chance(loaded):
        pass
    if (moment := judging.resolves_at(loaded)) and moment <= loaded.now:
        judging.resolve_race(loaded)
    while _draw_chance(loaded) or _make_forced_move(loaded) or _move_at_once(loaded):
        pass
    if loaded.turn.over:
        finish(loaded, Ending.PLAYED_OUT)
    elif loaded.is_conceded and not (loaded.match.held or loaded.awaited_for_result):
        finish(loaded, Ending.RESIGNED)
    else:
        count_votes(loaded)
        for hook in hooks.played_on:
            hook(loaded)


def _draw_chance(loaded: LoadedMatch) -> bool:
    if not loaded.turn.chance:
        return False
    chance = Chance(bytes.fromhex(loaded.match.secret), loaded.match.chance_entries)
    fixed = next(filter(None, (hook(loaded) for hook in hooks.fixed_chance)), None)
    loaded.apply(CHANCE, fixed or loaded.game.draw(loaded.state, chance))
    return True


def _move_at_once(loaded: LoadedMatch) -> bool:
    return any(hook(loaded) for hook in hooks.move_at_once)


def _make_forced_move(loaded: LoadedMatch) -> bool:
    """A forced move that people should see coming is not made here, but gets a deadline."""
    if loaded.game.forced_seconds * loaded.pace:
        return False
    for seat in (loaded.seats[position] for position in loaded.turn.seats):
        if not seat.bot and (
            move := loaded.game.forced(loaded.game.view(loaded.state, seat.position))
        ):
            loaded.apply_for(seat, move)
            return True
    return False
