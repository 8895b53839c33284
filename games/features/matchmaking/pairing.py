"""Choosing who plays whom. This reads no database and no clock."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from msgspec import Struct


class Candidate(Struct, frozen=True):
    user_id: int
    # The person's rating in each game that they ticked.
    points: Mapping[str, int]
    accepts_bots: bool = True
    has_waited: bool = False


class Group(Struct, frozen=True):
    game: str
    people: list[Candidate]
    bots: int

    @property
    def spread(self) -> int:
        points = [person.points[self.game] for person in self.people]
        return max(points) - min(points)


def groups(
    candidates: Sequence[Candidate],
    seat_counts: Mapping[str, Sequence[int]],
    blocks: Collection[tuple[int, int]],
) -> Iterator[Group]:
    """Whoever comes first gets the best table that the others allow, and then the next does."""
    apart = {frozenset(pair) for pair in blocks}
    left = {candidate.user_id: candidate for candidate in candidates}
    for first in candidates:
        if first.user_id not in left:
            continue
        others = [other for other in left.values() if other is not first]
        possible = [
            group
            for game, counts in seat_counts.items()
            if game in first.points and (group := _group(first, others, game, counts, apart))
        ]
        if possible:
            best = min(possible, key=lambda group: (group.bots, group.spread))
            for person in best.people:
                del left[person.user_id]
            yield best


def _group(
    first: Candidate,
    others: list[Candidate],
    game: str,
    counts: Sequence[int],
    apart: set[frozenset[int]],
) -> Group | None:
    willing = [other for other in others if game in other.points]
    willing.sort(key=lambda other: abs(other.points[game] - first.points[game]))
    fewest = min(counts)
    # Small tables leave the most choice by rating. But too few for another table come along.
    wanted = fewest if len(willing) + 1 >= 2 * fewest else max(counts)
    people = _who_get_along(first, willing, wanted, apart)
    if sizes := [count for count in counts if count <= len(people)]:
        return Group(game, people[: max(sizes)], bots=0)
    if first.has_waited and first.accepts_bots:
        people = _who_get_along(first, [c for c in willing if c.accepts_bots], fewest, apart)
        if len(people) > 1:
            return Group(game, people, bots=fewest - len(people))
    return None


def _who_get_along(
    first: Candidate, others: list[Candidate], most: int, apart: set[frozenset[int]]
) -> list[Candidate]:
    people = [first]
    for other in others:
        if len(people) == most:
            break
        if not any(frozenset([other.user_id, one.user_id]) in apart for one in people):
            people.append(other)
    return people
