"""Loading matches and uploaded records as replays. The latest are cached, so seeking is quick."""

from collections.abc import Callable, Hashable
from threading import Lock

from django.utils.translation import gettext as _

from games.catalog import find_game
from games.engine.game import Result
from games.engine.timeline import Timeline
from games.features.replays.models import Upload
from games.features.replays.steps import Replay
from games.matches.models import FORMER_PLAYER, Ending, Speed, Status
from games.matches.render.public_table import public_table_of
from games.matches.render.roster import PublicSeat, Roster
from games.matches.render.tables import Outcome, PublicTable, Settings
from games.matches.render.words import number_duplicates
from games.matches.store.loaded_match import LoadedMatch
from games.matches.store.log import archived_record, log_key, unpack
from games.matches.store.records import nameless_record

TIMELINES_REMEMBERED = 16


class Timelines:
    """A cache of the latest timelines. With `lru_cache`, two threads could build the same one."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, Timeline] = {}
        self._keeping, self._working = Lock(), Lock()

    def get(self, key: Hashable, work_out: Callable[[], Timeline]) -> Timeline:
        if timeline := self._recall(key):
            return timeline
        # Only one timeline is built at a time, since threads would finish no sooner side by side.
        with self._working:
            timeline = self._recall(key) or work_out()
            with self._keeping:
                self._kept[key] = timeline
                if len(self._kept) > TIMELINES_REMEMBERED:
                    del self._kept[next(iter(self._kept))]
        return timeline

    def _recall(self, key: Hashable) -> Timeline | None:
        with self._keeping:
            if timeline := self._kept.pop(key, None):
                self._kept[key] = timeline
            return timeline


_of_matches, _of_uploads = Timelines(), Timelines()


def replay_of_match(loaded: LoadedMatch) -> Replay:
    """Names come from the seats each time, since deleting an account changes them."""
    timeline = _of_matches.get(log_key(loaded.match), lambda: _timeline_of_match(loaded))
    return Replay(timeline, public_table_of(loaded), in_play=not loaded.match.is_over)


def replay_of_upload(upload: Upload) -> Replay:
    """The result is the one that the rules give, whatever the file said."""
    packed = bytes(upload.record)
    timeline = _of_uploads.get(packed, lambda: _timeline_of_upload(packed))
    game, record = timeline.game, timeline.record
    result = game.result(timeline.steps[-1].state)
    public = PublicTable(
        id=upload.id,
        game=game,
        status=Status.FINISHED if result else Status.PLAYING,
        revision=0,
        version=len(record.log),
        roster=Roster(
            _public_seats(timeline, result, upload.former_players()),
            frozenset(number for number, entry in enumerate(record.log) if entry.stand_in),
            frozenset(number for number, entry in enumerate(record.log) if entry.forced),
        ),
        settings=Settings(
            options=timeline.options,
            seat_count=len(record.players),
            speed=Speed.LIVE,
            is_race=game.is_race(timeline.options),
        ),
        outcome=Outcome(ending=Ending.PLAYED_OUT if result else "", standings=result),
        secret_hash=record.fairness.hash if record.fairness else "",
        secret=record.fairness.secret if record.fairness else None,
    )
    return Replay(timeline, public)


def _timeline_of_match(loaded: LoadedMatch) -> Timeline:
    return Timeline(loaded.game, archived_record(loaded.match.id) or nameless_record(loaded))


def _timeline_of_upload(packed: bytes) -> Timeline:
    record = unpack(packed)
    return Timeline(find_game(record.game, record.rules), record)


def _public_seats(
    timeline: Timeline, result: Result | None, former: set[int]
) -> tuple[PublicSeat, ...]:
    public_seats, players = [], timeline.record.players
    names = number_duplicates(
        str(FORMER_PLAYER) if seat in former else player.name or _("Player %d") % (seat + 1)
        for seat, player in enumerate(players)
    )
    for seat, (player, name) in enumerate(zip(players, names, strict=True)):
        public_seat = PublicSeat(
            id=seat,
            position=seat,
            name=name,
            bot=player.bot or "",
            rank=result.ranks[seat] if result else None,
            score=result.scores[seat] if result else None,
        )
        public_seats.append(public_seat)
    return tuple(public_seats)
