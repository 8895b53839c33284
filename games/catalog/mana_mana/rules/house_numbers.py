"""The numbers that the rule text leaves open, and that a table can replace."""

from games.catalog.mana_mana.rules.cards import FULL_ROW
from games.engine.options import InvalidSetup, ListOption, Options, Words
from games.engine.text import gettext_noop

# What a row pays, by its length. It begins with the 0 of a row that has not been started.
Payout = tuple[int, ...]

MOST_PAID = 20


def _check_payouts(words: Words) -> None:
    paid = list(map(int, words))
    for length in range(2, len(paid) + 1):
        if paid[length - 1] < paid[length - 2]:
            raise InvalidSetup(
                gettext_noop("A row of %(length)d can’t pay less than a row of %(shorter)d."),
                length=length,
                shorter=length - 1,
            )


PAYOUTS = ListOption(
    "payouts",
    gettext_noop("What a row pays"),
    default="0,1,2,3,4,6",
    words=tuple(map(str, range(MOST_PAID + 1))),
    wrong_word=gettext_noop("A row pays a whole number from 0 to 20, not %(word).40a."),
    fewest=FULL_ROW,
    most=FULL_ROW,
    wrong_count=gettext_noop("Rows of 1 to 6 cards need six payouts, not %(count)d."),
    check=_check_payouts,
)


def payout_in(options: Options) -> Payout:
    return (0, *map(int, PAYOUTS.words_in(options)))


DEFAULT_PAYOUT = payout_in({})
