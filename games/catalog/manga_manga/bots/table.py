"""What the bots work out from a View."""

from collections import Counter

from games.catalog.manga_manga.rules.cards import SHIELD, WARRIOR, Cards, Colour
from games.catalog.manga_manga.rules.hand import cards_in, without
from games.catalog.manga_manga.rules.notation import Play
from games.catalog.manga_manga.rules.view import View


def calls_for(play: Play) -> Colour:
    return play.named or SHIELD[play.card]


def left_after(view: View, given_up: Cards) -> Cards:
    return cards_in(without(view.hand, given_up))


def warriors(cards: Cards) -> Counter[Colour]:
    return Counter(WARRIOR[card] for card in cards if card in WARRIOR)
