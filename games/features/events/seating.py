"""Who sits where in a round. This is pure: people are numbers, and chance is an argument.

Seating one round at a time corners itself, so the search seats the next few rounds together and
keeps only the first. It swaps two people at a time, by simulated annealing.
"""

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations, permutations
from random import Random

from msgspec import Struct

# What the search avoids, and how much. The last is for each squared point between two opponents.
BLOCKED, MET_AGAIN, FIRST_AGAIN, SMALL_AGAIN, POINTS_APART = 5000, 100, 25, 15, 0.1
HOTTEST, COLDEST = 45, 0.2
STEPS_A_SEAT, MOST_STEPS = 500, 60_000
MOST_SEARCHES = 6
MOST_ROUNDS_AHEAD = 4
# A larger crowd always leaves enough strangers for the later rounds.
MOST_TO_LOOK_AHEAD_FOR = 32


class Round(Struct, frozen=True):
    """Each table lists its people by seat. Bots take the seats after theirs."""

    tables: list[list[int]]
    byes: list[int] = []

    @property
    def people(self) -> set[int]:
        return {*self.byes, *(person for table in self.tables for person in table)}


class Sizes(Struct, frozen=True):
    """The fewest and the most seats at a table."""

    fewest: int
    most: int

    def tables_for(self, count: int) -> list[int]:
        """How many people sit at each table: as few tables as possible, and as evenly."""
        tables = math.ceil(count / self.most)
        return [count // tables + (number < count % tables) for number in range(tables)]

    def byes_without_bots(self, count: int) -> int:
        fitting = (n for n in range(count, 0, -1) if self.tables_for(n)[-1] >= self.fewest)
        return count - next(fitting, 0)


class Past:
    """What each person has had in the rounds so far."""

    def __init__(self, rounds: Sequence[Round]) -> None:
        tables = [table for played in rounds for table in played.tables]
        self.meetings = Counter(pair for table in tables for pair in permutations(table, 2))
        self.matches = Counter(person for table in tables for person in table)
        self.first_seats = Counter(table[0] for table in tables)
        self.byes = Counter(person for played in rounds for person in played.byes)
        self.small_tables = Counter(
            person
            for played in rounds
            for table in played.tables
            if len(table) < max(map(len, played.tables))
            for person in table
        )

    def claim_to_first_seat(self, person: int) -> tuple[int, int]:
        """Lower goes first. Someone whose bye is still to come may not get another chance."""
        return self.first_seats[person], self.byes[person]


def seat_round(
    points: Mapping[int, float],
    sizes: Sequence[Sizes],
    earlier: Sequence[Round],
    random: Random,
    *,
    swiss: bool = False,
    bots: bool = True,
    final: bool = False,
    apart: Collection[tuple[int, int]] = (),
    most_steps: int = MOST_STEPS,
) -> Round:
    """Seat the people in `points`, which lists the best first. `sizes` is for each round left."""
    past, people = Past(earlier), list(points)
    bye_count = 0 if bots else sizes[0].byes_without_bots(len(people))
    counts = sizes[0].tables_for(len(people) - bye_count)
    finalists = sorted(people[: counts.pop(0)], key=past.claim_to_first_seat) if final else []
    people = random.sample(people[len(finalists) :], len(people) - len(finalists))
    # A latecomer has no points, but has not come to sit out.
    people.sort(key=lambda person: (past.byes[person], not past.matches[person], points[person]))
    fewest_firsts = min((past.first_seats[person] for person in people), default=0)
    due = {person for person in people if past.first_seats[person] == fewest_firsts}
    if len(due - set(people[:bye_count])) < len(counts):
        # A bye must not pass a first seat on to someone who has had more of them.
        people.sort(key=lambda person: (past.byes[person], person in due))
    byes, people = people[:bye_count], people[bye_count:]

    ahead = (
        sizes[1:MOST_ROUNDS_AHEAD]
        if len(counts) > 1 and len(people) <= MOST_TO_LOOK_AHEAD_FOR
        else []
    )
    layouts = [counts, *(later.tables_for(len(people)) for later in ahead)]
    levels = {person: points[person] if swiss else 0 for person in people}
    steps = min(STEPS_A_SEAT * len(people) * len(layouts), most_steps) if counts[1:] else 0
    searches = []
    for _ in range(MOST_SEARCHES):
        search = Search(levels, layouts, past, apart, random)
        search.anneal(steps)
        searches.append(search)
        if not search.is_nearly_perfect or (len(searches) + 1) * steps >= 2 * most_steps:
            break
    tables = min(searches, key=Search.faults).first_round()
    tables.sort(key=lambda table: (-sum(map(levels.__getitem__, table)) / len(table), -len(table)))
    return Round([finalists, *tables] if final else tables, byes)


class Search:
    """A seating of some rounds. People are numbered from 0 here, to index lists."""

    def __init__(
        self,
        levels: Mapping[int, float],
        layouts: list[list[int]],
        past: Past,
        apart: Collection[tuple[int, int]],
        random: Random,
    ) -> None:
        self.random = random
        self.people = people = random.sample(list(levels), len(levels))
        people.sort(key=levels.__getitem__)
        blocked = {*apart, *((other, one) for one, other in apart)}
        self.unwanted = [
            [
                BLOCKED * ((one, other) in blocked)
                + min(POINTS_APART * (levels[one] - levels[other]) ** 2, MET_AGAIN / 4)
                for other in people
            ]
            for one in people
        ]
        self.claims = [past.claim_to_first_seat(person) for person in people]
        self.met = [[past.meetings.get((one, other), 0) for other in people] for one in people]
        self.small = [past.small_tables[person] for person in people]
        # For each round, how many first seats each person has had by its end.
        self.firsts: list[list[int]] = []
        self.rounds = [self._fill(layout) for layout in layouts]
        self.fairest = self._first_seat_squares()

    def _fill(self, layout: list[int]) -> list[list[int]]:
        """Any seating that gives the first seats to those whose turn it is."""
        had = list(self.firsts[-1]) if self.firsts else [claim[0] for claim in self.claims]
        queue = self.random.sample(range(len(had)), len(had))
        queue.sort(key=lambda person: (had[person], self.claims[person][1]))
        tables = [[first] for first in sorted(queue[: len(layout)])]
        others = iter(sorted(queue[len(layout) :]))
        for table, count in zip(tables, layout, strict=True):
            had[table[0]] += 1
            table += [next(others) for _ in range(count - 1)]
            for one, other in permutations(table, 2):
                self.met[one][other] += 1
            for person in table:
                self.small[person] += count < layout[0]
        self.firsts.append(had)
        return tables

    def anneal(self, steps: int) -> None:
        draw = self.random.random
        seats = [
            [(table, seat) for table in tables for seat in range(len(table))]
            for tables in self.rounds
        ]
        for step in range(steps):
            number = step % len(seats)
            here, i = seats[number][int(draw() * len(self.people))]
            there, j = seats[number][int(draw() * len(self.people))]
            heat = HOTTEST * (COLDEST / HOTTEST) ** ((step / steps) ** 3)
            if self._cost_of_swap(number, here, i, there, j) < -heat * math.log(1 - draw()):
                self._swap(number, here, i, there, j)

    def _cost_of_swap(
        self, number: int, here: list[int], i: int, there: list[int], j: int
    ) -> float:
        one, other, cost = here[i], there[j], 0.0
        if (i == 0) != (j == 0):
            loses, gains = (one, other) if i == 0 else (other, one)
            if number == 0 and self.claims[loses] != self.claims[gains]:
                return math.inf
            cost += FIRST_AGAIN * sum(had[gains] - had[loses] + 1 for had in self.firsts[number:])
        if here is there:
            return cost
        for table, goes, comes in ((here, one, other), (there, other, one)):
            for stays in table:
                if stays != goes:
                    cost += MET_AGAIN * (self.met[comes][stays] - self.met[goes][stays] + 1)
                    if number == 0:
                        cost += self.unwanted[comes][stays] - self.unwanted[goes][stays]
        if larger := len(there) - len(here):
            cost += SMALL_AGAIN * (larger * (self.small[other] - self.small[one]) + 1)
        return cost

    def _swap(self, number: int, here: list[int], i: int, there: list[int], j: int) -> None:
        one, other = here[i], there[j]
        for had in self.firsts[number:]:
            had[one] += (j == 0) - (i == 0)
            had[other] += (i == 0) - (j == 0)
        self.small[one] -= len(there) - len(here)
        self.small[other] += len(there) - len(here)
        for table, goes, comes in (
            () if here is there else ((here, one, other), (there, other, one))
        ):
            for stays in table:
                if stays != goes:
                    self.met[goes][stays] = self.met[stays][goes] = self.met[goes][stays] - 1
                    self.met[comes][stays] = self.met[stays][comes] = self.met[comes][stays] + 1
        here[i], there[j] = other, one

    def _first_seat_squares(self) -> int:
        return sum(count**2 for had in self.firsts for count in had)

    def faults(self) -> float:
        """Blocked pairs, repeated meetings, and unfair first seats and small tables."""
        pairs = [pair for tables in self.rounds for t in tables for pair in combinations(t, 2)]
        now = (pair for table in self.rounds[0] for pair in combinations(table, 2))
        blocked = sum(self.unwanted[one][other] >= BLOCKED for one, other in now)
        again = sum(self.met[one][other] - 1 for one, other in pairs)
        # Uneven small tables weigh less than a repeat: for 14 people, one of the two is inevitable.
        uneven = 1 - 1 / max(1, max(self.small, default=0) - min(self.small, default=0))
        return len(pairs) * blocked + again + self._first_seat_squares() - self.fairest + uneven

    @property
    def is_nearly_perfect(self) -> bool:
        """Whether so few faults are left that another search may well end with none."""
        return 0 < self.faults() <= len(self.people)

    def first_round(self) -> list[list[int]]:
        tables = [[self.people[person] for person in table] for table in self.rounds[0]]
        return [[first, *self.random.sample(others, len(others))] for first, *others in tables]
