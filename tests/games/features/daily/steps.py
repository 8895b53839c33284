from games.catalog import find_game
from games.features.daily.actions import play_today
from games.features.daily.models import Attempt
from games.matches.play.interruptions import resign
from games.matches.play.moves import play_move
from games.matches.store.loaded_match import LoadedMatch
from games.matches.store.log import read_log
from tests.harness.tables import seen_by

MANA = find_game("mana-mana")


def play_out(match_id, user, choice=-1):
    """As a program, so that the bots answer at once."""
    while (table := seen_by(match_id, user)).legal:
        play_move(match_id, user, table.legal[choice], table.prompt, program=True)
    return match_id


def given_up(user, game=MANA):
    resign(match_id := play_today(user, game), user)
    return match_id


def finished(user, rank=1, score=50, game=MANA):
    """An attempt with this result, for tests in which the moves don't matter."""
    Attempt.objects.filter(pk=(match_id := given_up(user, game))).update(rank=rank, score=score)
    return match_id


def log_of(match_id):
    loaded = LoadedMatch.load(match_id)
    return [(entry.by, entry.move) for entry in read_log(loaded.match, loaded.seats)]
