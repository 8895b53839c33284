"""Points and places. This is pure, and counts in fractions so that ties are exact."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction

from msgspec import Struct

from games.engine.game import ranks_by

MOST_POINTS = 6
BYE_POINTS = Fraction(MOST_POINTS, 2)


class Result(Struct, frozen=True):
    """A table that counts, or a bye, which has one person and one rank.

    `ranks` is by seat, with the bots' after the people's. It is empty if everyone walked away.
    """

    people: Sequence[int]
    ranks: Sequence[int]
    is_final: bool = False

    @property
    def points(self) -> list[Fraction]:
        return [points_for(seat, self.ranks) for seat in range(len(self.people))]


class Standing(Struct, frozen=True):
    person: int
    place: int
    points: Fraction
    # The mean of the opponents' points.
    tie_break: Fraction


def points_for(seat: int, ranks: Sequence[int]) -> Fraction:
    if len(ranks) <= 1:
        return BYE_POINTS if ranks else Fraction(0)
    lower, level = sum(rank > ranks[seat] for rank in ranks), ranks.count(ranks[seat]) - 1
    return MOST_POINTS * (lower + Fraction(level, 2)) / (len(ranks) - 1)


def standings_of(people: Sequence[int], results: Iterable[Result]) -> list[Standing]:
    """The best come first, and people who share a place stay in the order given."""
    points = dict.fromkeys(people, Fraction(0))
    opponents, in_final = defaultdict[int, list[int]](list), {}
    for result in results:
        for person, won in zip(result.people, result.points, strict=True):
            points[person] += won
            opponents[person] += [other for other in result.people if other != person]
            if result.is_final and result.ranks:
                in_final[person] = 1 + won
    tie_breaks = {
        person: Fraction(sum(points[other] for other in met), len(met) or 1)
        for person, met in ((person, opponents[person]) for person in people)
    }
    merits = [(in_final.get(person, 0), points[person], tie_breaks[person]) for person in people]
    # Comparing fractions is slow, and each person is compared with every other.
    order = {merit: number for number, merit in enumerate(sorted(set(merits)))}
    places = ranks_by([order[merit] for merit in merits])
    standings = (
        Standing(person, place, points[person], tie_breaks[person])
        for person, place in zip(people, places, strict=True)
    )
    return sorted(standings, key=lambda standing: standing.place)
