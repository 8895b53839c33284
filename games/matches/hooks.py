"""The places where features take part in the core's work. `games/hooks.py` fills these lists.

Each list is called in order. Those that get a match run inside the transaction that changes it.
They may run twice for one move, so any effect outside the database must wait for `on_commit`.
"""

from collections.abc import Callable, Iterable

from django.http import HttpRequest

from accounts.models import User
from games.engine.bots import Plan
from games.engine.game import AnyGame
from games.matches.clocks.deadline import Cause, Kind
from games.matches.models import Match, Seat
from games.matches.numbers import Numbers
from games.matches.refusals import Refused
from games.matches.render.regions import Regions
from games.matches.render.tables import PlayerTable
from games.matches.store.loaded_match import LoadedMatch

# What a deadline is for, and in how many seconds it falls.
Wanted = Iterable[tuple[Cause, float]]

# Seats. These hooks return a refusal, or None to allow it.
refuse_new_match: list[Callable[[], Refused | None]] = []
# The second argument says whether the table is to be rated.
refuse_new_seat: list[Callable[[User, bool], Refused | None]] = []
# A new block is about to cost someone their seat at an open table.
kept_apart: list[Callable[[LoadedMatch, Seat], None]] = []
# Whether a table that has waited long enough for its host gets that time again.
keeps_table_open: list[Callable[[LoadedMatch], bool]] = []

# House numbers: the site's default for a game, and the sets that a person can choose from.
site_numbers: list[Callable[[AnyGame], Numbers | None]] = []
# The third argument may be the id of one more set, to which a link has led.
number_sets: list[Callable[[AnyGame, User | None, str], list[Numbers]]] = []

# The lifecycle. `match_begins` runs again when a live match is continued over days.
match_begins: list[Callable[[LoadedMatch], None]] = []
# Everyone has agreed to finish a live match later, and it is no race.
finish_later: list[Callable[[LoadedMatch], None]] = []
# The seats have their ranks, and `placings` is about to be stored.
match_finished: list[Callable[[LoadedMatch], None]] = []
# A match in play has gone on as far as it can by itself, and its deadlines are set next.
played_on: list[Callable[[LoadedMatch], None]] = []
deadlines_set: list[Callable[[LoadedMatch], None]] = []
# These run only if something has changed, while `changed_fields()` still says what.
before_saving: list[Callable[[LoadedMatch], None]] = []

# Play. `check_move` raises to refuse.
check_move: list[Callable[[LoadedMatch, str], None]] = []
before_undo: list[Callable[[LoadedMatch], None]] = []
# A move for chance, in place of a real shuffle or roll.
fixed_chance: list[Callable[[LoadedMatch], str | None]] = []
# Makes a move that would otherwise wait for a deadline, and says whether it did.
move_at_once: list[Callable[[LoadedMatch], bool]] = []
# All the deadlines of play, in place of the usual ones. No race is judged meanwhile.
fixed_deadlines: list[Callable[[LoadedMatch], Wanted | None]] = []
# More deadlines for a seat that is to move.
seat_deadlines: list[Callable[[LoadedMatch, Seat], Wanted]] = []
# What happens when a feature's own kind of deadline is due.
meet_deadline: dict[Kind, Callable[[LoadedMatch, Seat, Plan], None]] = {}

# What people see. The seat is None for a spectator, and the medium "html", "json" or a TV's.
viewer_extras: list[Callable[[LoadedMatch, Seat | None, str, PlayerTable], PlayerTable]] = []
# Why a user, or a visitor, may not see a match at all.
refuse_viewer: list[Callable[[Match, int | None], Refused | None]] = []
# A person is about to get the table's whole page. The hook returns the match to show.
page_opens: list[Callable[[LoadedMatch, User], LoadedMatch]] = []
# How a table is drawn for a feature's own medium.
media: dict[str, Callable[[PlayerTable], Regions]] = {}
# More context for the table's whole page.
page_extras: list[Callable[[LoadedMatch, User | None], dict[str, object]]] = []

# Visitors. `check_new_guest` raises to refuse.
check_new_guest: list[Callable[[HttpRequest], None]] = []
name_typed: list[Callable[[User], None]] = []
seats_renamed: list[Callable[[], None]] = []


def require_may_see(match: Match, user_id: int | None) -> None:
    for refuse in refuse_viewer:
        if refusal := refuse(match, user_id):
            raise refusal


def is_scripted(loaded: LoadedMatch) -> bool:
    return any(fixed(loaded) is not None for fixed in fixed_deadlines)
