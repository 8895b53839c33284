from collections import Counter
from itertools import permutations

from games.engine.chance import Chance, commitment, new_secret

SECRET = bytes(range(32))


def test_the_algorithm_never_changes():
    # Worked out with OpenSSL and the steps in docs/records.md, not with this code.
    assert commitment(SECRET) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
    assert Chance(SECRET, 0).shuffled(range(12)) == [9, 11, 5, 10, 1, 4, 3, 6, 7, 0, 2, 8]
    assert Chance(SECRET, 1).shuffled(range(12)) == [3, 6, 11, 10, 5, 2, 9, 4, 8, 7, 0, 1]


def test_every_order_of_four_cards_is_equally_likely():
    each = 500
    seen = Counter(tuple(Chance(SECRET, draw).shuffled("abcd")) for draw in range(24 * each))
    chi_squared = sum((seen[order] - each) ** 2 / each for order in permutations("abcd"))
    # With 23 degrees of freedom, a fair shuffle stays below this 999 times in 1,000.
    assert chi_squared < 49.7


def test_a_bound_that_does_not_divide_the_words_favours_no_number():
    # A plain remainder would put half of all draws into the lowest third.
    third, chance = 1 << 30, Chance(SECRET, 0)
    low = sum(chance.below(3 * third) < third for _ in range(3000))
    assert 900 < low < 1100


def test_each_match_gets_its_own_256_bits():
    assert len(new_secret()) == 32
    assert new_secret() != new_secret()
