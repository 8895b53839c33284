"""Whole matches between bots on a simulated clock, and series of them on every core."""

import os
import signal
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from itertools import count, cycle, islice, permutations
from math import sqrt
from multiprocessing import Pipe, Process
from random import Random
from typing import Any

from msgspec import Struct

from games.catalog import bots, find_game
from games.engine.chance import SECRET_BYTES, Chance, commitment
from games.engine.game import CHANCE, CLOCK, AnyGame, Seat, Turn
from games.engine.options import Options, OptionValue
from games.engine.record import FORMAT, Entry, Fairness, Player, Record

# A normal distribution holds 95% of its weight within this many standard deviations.
DEVIATIONS = 1.96


def play(
    game: AnyGame,
    levels: Sequence[str],
    options: Options,
    random: Random,
    playouts: int | None = None,
) -> Record:
    """Play to the end, with one level a seat. `random` decides everything, the secret too."""
    options = game.checked_options(len(levels), options)
    secret, draws = random.randbytes(SECRET_BYTES), count()
    simulation = _Simulation(game, levels, random, playouts)
    state = game.start(len(levels), options)
    while not (turn := game.turn(state)).over:
        if turn.chance:
            entry = Entry(CHANCE, game.draw(state, Chance(secret, next(draws))), ms=simulation.now)
        else:
            entry = simulation.first_to_act(state, turn)
        state = game.apply(state, entry.by, entry.move)
        simulation.log.append(entry)
    return Record(
        format=FORMAT,
        game=game.slug,
        rules=game.version,
        options=options,
        players=[Player(f"Bot {seat}", bot=level) for seat, level in enumerate(levels)],
        log=simulation.log,
        result=game.result(state),
        fairness=Fairness(commitment(secret), secret.hex()),
    )


class _Simulation:
    """Bots and timers racing each other. Times are milliseconds since the start."""

    def __init__(
        self, game: AnyGame, levels: Sequence[str], random: Random, playouts: int | None
    ) -> None:
        self.game = game
        self.levels = levels
        self.random = random
        self.playouts = playouts
        self._planned: list[str] = []
        self.log: list[Entry] = []
        self.now = 0
        self._answers_due: dict[tuple[Seat, str | None], int] = {}

    def first_to_act(self, state: Any, turn: Turn) -> Entry:
        """Let time pass until a bot has made up its mind or a timer runs out."""
        views = {seat: self.game.view(state, seat) for seat in turn.seats}
        due: dict[Seat | str, int] = {
            seat: self._answer_due(state, seat, view)
            for seat, view in views.items()
            # In a race, `turn.seats` can include a seat that has nothing to play.
            if self.game.legal(view)
        }
        for timer in turn.timers:
            due[timer.move] = (self.log[timer.since].ms or 0) + _ms(timer.seconds)
        first = min(due, key=due.__getitem__)
        self.now = max(self.now, due[first])
        if isinstance(first, str):
            return Entry(CLOCK, first, ms=self.now)
        if not self._planned:
            level, view = self.levels[first], views[first]
            self._planned += bots.plan(self.game, level, view, self.random, self.playouts)
        return Entry(first, self._planned.pop(0), ms=self.now)

    def _answer_due(self, state: Any, seat: Seat, view: Any) -> int:
        """When a bot will answer. The time is fixed while its prompt is, whatever others do."""
        question = seat, self.game.prompt(state, seat)
        if question not in self._answers_due:
            seconds = bots.thinking_seconds(self.game, self.levels[seat], view, self.random)
            self._answers_due[question] = self.now + _ms(seconds)
        return self._answers_due[question]


def _ms(seconds: float) -> int:
    return round(1000 * seconds)


class Series(Struct, frozen=True):
    """With `rotate`, the levels take every order of seats in turn."""

    game: str
    levels: tuple[str, ...]
    options: dict[str, OptionValue]
    seed: int
    playouts: int | None = None
    rotate: bool = False

    def match(self, number: int) -> Record:
        orders = list(dict.fromkeys(permutations(self.levels))) if self.rotate else [self.levels]
        levels, random = orders[(number - 1) % len(orders)], Random(f"{self.seed}/{number}")
        return play(find_game(self.game), levels, self.options, random, self.playouts)


def margin(share: float, matches: int) -> float:
    """The distance to the far end of Wilson's interval, which holds near 0% and 100% too."""
    spread = DEVIATIONS**2 / matches
    middle = (share + spread / 2) / (1 + spread)
    return abs(middle - share) + sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def played(series: Series, matches: int, processes: int) -> Iterator[Record]:
    """Yield the records in order. They are the same however many processes play them."""
    numbers, processes = range(1, matches + 1), min(processes, matches)
    if processes == 1:
        yield from map(series.match, numbers)
        return
    # Each process has its own pipe. A `Pool` that is left early can hang on a killed worker's lock.
    with ExitStack() as ending:
        pipes = []
        for first in range(processes):
            ours, theirs = Pipe(duplex=False)
            player = Process(target=_send, args=(series, numbers[first::processes], ours, theirs))
            player.daemon = True
            player.start()
            theirs.close()
            ending.callback(player.join)
            ending.callback(player.kill)
            pipes.append(ending.enter_context(ours))
        for pipe in islice(cycle(pipes), matches):
            yield pipe.recv()


def _send(series: Series, numbers: range, parents_end: Any, own_end: Any) -> None:
    # Ctrl-C is for the parent, which ends this process.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parents_end.close()
    with suppress(BrokenPipeError):
        for number in numbers:
            own_end.send(series.match(number))
