"""The tags and filters of Manga Manga's templates."""

from django import template

from games.catalog.manga_manga.rules.cards import SHIELD, WARRIOR
from games.catalog.manga_manga.ui import advice, hand, layout, words

register = template.Library()

for tag in (
    advice.advice_in,
    hand.hand_of,
    hand.go_of,
    layout.arena_of,
    layout.fighters,
    layout.reckoning,
    words.dragon_keys,
):
    register.simple_tag(tag)
for function in (
    hand.cards_held,
    layout.hands_in_picture,
    layout.own_discs,
    layout.story,
    words.card_name,
    words.disc_name,
    words.latest_deeds,
    words.warrior_name,
):
    register.filter(function.__name__, function)

register.filter("warrior", lambda card: WARRIOR.get(card))
register.filter("shield", lambda card: SHIELD.get(card))
