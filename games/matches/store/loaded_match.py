"""`LoadedMatch`: a match with its seats, state and deadlines, as one object to read and change."""

from collections import deque
from concurrent.futures import Future
from datetime import datetime, timedelta
from functools import cached_property
from random import Random
from typing import Any, NamedTuple, Self

import msgspec
from django.utils import timezone

from games.catalog import find_game
from games.engine.chance import daily_random, system_random
from games.engine.game import CHANCE, Actor, AnyGame, Result, Turn, ranks_by
from games.engine.replay import states
from games.matches.clocks.deadline import BankedClock, Deadline, Kind
from games.matches.models import Absence, Entry, Match, Placing, Seat, Speed, Status
from games.matches.play.race import Claim, Race
from games.matches.refusals import Refused
from games.matches.store.log import read_log
from games.matches.store.statements import Prepared

READ_MATCH = Prepared(lambda key: Match.objects.filter(pk=key))
LOCK_MATCH = Prepared(lambda key: Match.objects.select_for_update(no_key=True).filter(pk=key))
READ_SEATS = Prepared(lambda key: Seat.objects.filter(match=key).order_by("position"))


class Viewer(NamedTuple):
    """Whom a table is rendered for. All spectators count as one, without a `user_id`."""

    user_id: int | None
    medium: str
    language: str


def too_few_to_play(staying: list[Seat]) -> bool:
    """Whether a match ends when resignations leave only these seats."""
    return len(staying) <= 1 or all(seat.bot for seat in staying)


class LoadedMatch:
    def __init__(self, match: Match, seats: list[Seat]) -> None:
        self.match = match
        self.seats = seats
        self.now = timezone.now()
        self.deadlines = [
            deadline.later_by(match.downtime)
            for deadline in msgspec.convert(match.deadlines, list[Deadline])
        ]
        self.race = msgspec.convert(match.race, Race)
        # The contest and the claim of whoever is making this change.
        self.own_claim: tuple[int, Claim] | None = None
        # A refusal that is raised only once the change is stored, such as a lock-out.
        self.penalty: Refused | None = None
        self.new_entries: list[Entry] = []
        self.removed_seats: list[Seat] = []
        # The push, if another thread has begun to render it.
        self.rendering: Future[dict[str, Any] | None] | None = None
        self._turn: tuple[Any, Turn] | None = None

    @classmethod
    def load(cls, match_id: str, *, lock: bool = False) -> Self:
        for match in (LOCK_MATCH if lock else READ_MATCH).rows(match_id):
            return cls(match, READ_SEATS.rows(match_id))
        raise Match.DoesNotExist

    @cached_property
    def game(self) -> AnyGame:
        return find_game(self.match.game, self.match.rules)

    @cached_property
    def state(self) -> Any:
        """The state is read from the snapshot. If that can't be decoded, the log is replayed."""
        try:
            return msgspec.json.decode(self.match.snapshot, type=self.game.state_type)
        except msgspec.DecodeError:
            setup = (self.match.seat_count, self.match.options)
            log = read_log(self.match, self.seats) if self.match.log_length else []
            last = deque(states(self.game, *setup, log), maxlen=1)
            return last[0] if last else self.game.start(*setup)

    @property
    def audience(self) -> list[Viewer]:
        return [Viewer(*viewer) for viewer in self.match.audience]

    @audience.setter
    def audience(self, viewers: list[Viewer]) -> None:
        self.match.audience = sorted(map(list, viewers), key=str)

    @property
    def banked_clock(self) -> BankedClock | None:
        return BankedClock(*self.match.banked_clock) if self.match.banked_clock else None

    @banked_clock.setter
    def banked_clock(self, clock: BankedClock | None) -> None:
        self.match.banked_clock = list(clock or ())

    @property
    def turn(self) -> Turn:
        if self.match.status != Status.PLAYING:
            return Turn()
        # One move asks for this about ten times.
        if self._turn is None or self._turn[0] is not self.state:
            self._turn = self.state, self.game.turn(self.state)
        return self._turn[1]

    @property
    def people(self) -> list[Seat]:
        """The seats of the people who have not left, gone out or been banned."""
        staying = (seat for seat in self.seats if not (seat.bot or seat.resigned or seat.banned))
        return [seat for seat in staying if not self.is_out(seat)]

    @property
    def staying(self) -> list[Seat]:
        """The seats that could still win, bots' too."""
        return [seat for seat in self.seats if not (seat.resigned or self.is_out(seat))]

    @property
    def is_conceded(self) -> bool:
        return any(seat.resigned for seat in self.seats) and too_few_to_play(self.staying)

    @property
    def awaited_for_result(self) -> list[Seat]:
        """The last player who has not resigned, if they have just left: they must return to win."""
        goes_on = self.match.status == Status.PLAYING and not self.match.adjourned
        staying = self.staying if goes_on and self.is_conceded else []
        return [seat for seat in staying if seat.absence and not seat.is_absent]

    @property
    def pace(self) -> int:
        """The factor for waits that only let people follow the play. Over days, it is 0."""
        return 1 if self.match.speed == Speed.LIVE and not self.is_daily_of_program else 0

    @property
    def is_daily_of_program(self) -> bool:
        return self.match.daily_on is not None and any(seat.is_program for seat in self.seats)

    def bots_random(self) -> Random:
        match = self.match
        return daily_random(match.secret, match.log_length) if match.daily_on else system_random

    @property
    def member_ids(self) -> set[int]:
        """The host, and everyone who has a seat or for whom one is held."""
        return set(filter(None, [self.match.host_id, *(seat.user_id for seat in self.seats)]))

    @property
    def is_full(self) -> bool:
        return len(self.seats) == self.match.seat_count

    @property
    def is_deserted(self) -> bool:
        """Stand-ins hold every person's seat, so there is nobody to play on for."""
        people = self.people if any(seat.away for seat in self.seats) else []
        return bool(people) and all(seat.away for seat in people)

    @property
    def can_abort(self) -> bool:
        needs_result = self.match.in_event or self.match.daily_on
        return not (needs_result or all(seat.has_moved for seat in self.seats))

    @property
    def standings(self) -> Result | None:
        if self.match.status != Status.FINISHED:
            return None
        return Result(
            tuple(seat.rank or 0 for seat in self.seats),
            tuple(seat.score or 0 for seat in self.seats),
        )

    def standings_in(self, state: Any) -> Result:
        """The game's standings, except that those who resigned or forfeited come last."""
        standings = self.game.standings(state)
        merits = [
            (0, 0) if seat.resigned or seat.forfeited else (1, -rank)
            for seat, rank in zip(self.seats, standings.ranks, strict=True)
        ]
        return Result(ranks_by(merits), standings.scores)

    @cached_property
    def placings(self) -> list[Placing]:
        return list(self.match.placings.all())

    def count_moves(self, seat: Seat) -> int:
        unsaved = sum(str(entry.actor) == str(seat.position) for entry in self.new_entries)
        return unsaved + self.match.entries.filter(actor=seat.position).count()

    def seat_of(self, user_id: int | None) -> Seat | None:
        return next((s for s in self.seats if user_id is not None and s.user_id == user_id), None)

    def seats_of(self, user_id: int | None) -> list[Seat]:
        """The seats that a user controls: their own, and their companions'."""
        return [s for s in self.seats if user_id is not None and s.controller_id == user_id]

    @property
    def has_companions(self) -> bool:
        return any(seat.device_owner_id for seat in self.seats)

    @property
    def has_one_device(self) -> bool:
        """Whether the table has only one person, apart from their companions."""
        return sum(not (seat.bot or seat.device_owner_id) for seat in self.seats) == 1

    def lets_move(self, seat: Seat) -> bool:
        return self.match.status == Status.PLAYING and not (self.match.paused or seat.resigned)

    def is_out(self, seat: Seat) -> bool:
        return self.match.status == Status.PLAYING and self.game.is_out(self.state, seat.position)

    def question(self, seat: Seat) -> str:
        return self.game.question(self.state, seat.position)[0]

    def clock_of(self, seat: Seat) -> Deadline | None:
        """When a person's time ends, or the grace after it."""
        clocks = (d for d in self.deadlines if d.cause.kind in {Kind.TURN, Kind.GRACE})
        return next((clock for clock in clocks if clock.cause.seat == seat.position), None)

    def is_overdue(self, seat: Seat) -> bool:
        return (clock := self.clock_of(seat)) is not None and clock.cause.kind == Kind.GRACE

    def holiday_of(self, seat: Seat) -> datetime | None:
        """The end of the holiday that stops this seat's clock now."""
        return seat.holiday_until if seat.holiday_until and seat.holiday_until > self.now else None

    def clock_counts_from(self, seat: Seat) -> datetime:
        """The moment from which a clock runs. Its time left is its deadline minus this.

        A pause and a holiday each stop the clock. Where they overlap, the time counts only once.
        """
        moment = self.match.stopped_at or self.now
        return max(moment, seat.holiday_until or moment)

    def absence_of(self, user_id: int) -> str:
        seat, is_host = self.seat_of(user_id), user_id == self.match.host_id
        return (seat and seat.absence) or (self.match.host_absence if is_host else "")

    def stands_in_for_host(self, user_id: int | None) -> bool:
        """While the host of an open table is absent, whoever is seated can add bots and start."""
        seat, match = self.seat_of(user_id), self.match
        without_host = match.status == Status.OPEN and match.host_absence == Absence.LONG
        return without_host and user_id != match.host_id and seat is not None and not seat.reserved

    def can_be_handed_over(self, seat: Seat) -> bool:
        match = self.match
        is_waited_for = match.status == Status.PLAYING and (match.adjourned or not match.paused)
        absent = seat.absence == Absence.LONG and seat.played_by_person
        is_excused = match.held or self.holiday_of(seat)
        return is_waited_for and absent and not (is_excused or self.is_out(seat))

    def set_absence(self, user_id: int, absence: str) -> None:
        if user_id == self.match.host_id:
            self.match.host_absence = absence
        for seat in self.seats_of(user_id):
            seat.absence = absence

    def ms_until(self, moment: datetime | None) -> int:
        return max((moment - self.now) // timedelta(milliseconds=1), 0) if moment else 0

    def put_off(self, deadline: Deadline, delay: timedelta) -> None:
        self.deadlines = [d.later_by(delay) if d == deadline else d for d in self.deadlines]

    def prompt(self, position: int) -> str | None:
        playing = self.match.status == Status.PLAYING
        return self.game.prompt(self.state, position) if playing else None

    def apply(self, actor: Actor, move: str) -> None:
        match = self.match
        self.state = self.game.apply(self.state, actor, move)
        entry = Entry(
            match_id=match.id, number=match.log_length, actor=actor, move=move, at=self.now
        )
        self.new_entries.append(entry)
        match.log_length += 1
        match.chance_entries += actor == CHANCE
        if isinstance(actor, int):
            seat = self.seats[actor]
            seat.has_moved, seat.draft, seat.draft_edits = True, [], 0

    def apply_for(self, seat: Seat, move: str) -> None:
        """Make a forced or delegated move for a person, and mark it as such in the log."""
        seat.forced_entries = [*seat.forced_entries, self.match.log_length]
        self.apply(seat.position, move)

    def add_seat(self, **fields: Any) -> Seat:
        self.seats.append(Seat(match=self.match, position=len(self.seats), **fields))
        return self.seats[-1]

    def remove_seat(self, seat: Seat) -> None:
        """A person's companions leave with them."""
        leaving = self.seats_of(seat.user_id) or [seat]
        self.removed_seats += [one for one in leaving if one.pk]
        self.arrange([other for other in self.seats if other not in leaving])

    def arrange(self, seats: list[Seat]) -> None:
        self.seats = seats
        for position, seat in enumerate(seats):
            seat.position = position

    def set_race(self, race: Race) -> None:
        self.race, self.match.race = race, msgspec.json.decode(msgspec.json.encode(race))

    def set_deadlines(self, deadlines: list[Deadline], due_at: datetime | None) -> None:
        self.deadlines = deadlines
        stored = [deadline.later_by(-self.match.downtime) for deadline in deadlines]
        self.match.deadlines = msgspec.to_builtins(stored)
        self.match.due_at = due_at

    @property
    def is_changed(self) -> bool:
        return bool(self.removed_seats) or any(r.is_changed for r in [self.match, *self.seats])

    @property
    def only_stores_a_claim(self) -> bool:
        """A waiting claim changes nobody's screen, and a push for it would delay the next one."""
        changed = set(self.match.changed_fields())
        unseen = "race" in changed and changed <= {"race", "deadlines", "due_at"}
        return unseen and not any(seat.is_changed for seat in self.seats)
