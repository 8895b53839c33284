"""What any player reads off the table."""

from collections import Counter

from games.rules.manga_manga.cards import SHIELD, WARRIOR, Cards, Colour
from games.rules.manga_manga.hand import cards_in, without
from games.rules.manga_manga.notation import Play
from games.rules.manga_manga.view import View


def calls_for(play: Play) -> Colour:
    return play.named or SHIELD[play.card]


def left_after(view: View, given_up: Cards) -> Cards:
    return cards_in(without(view.hand, given_up))


def warriors(cards: Cards) -> Counter[Colour]:
    return Counter(WARRIOR[card] for card in cards if card in WARRIOR)
