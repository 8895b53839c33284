"""The tags and filters of Battle Royale's templates."""

from django import template

from games.catalog.battle_royale.ui import (
    advice,
    animation,
    cards,
    cells,
    choices,
    examples,
    offers,
    places,
    story,
    words,
)

register = template.Library()

for tag in (
    advice.advice_in,
    cells.cells_of,
    examples.example,
    examples.example_cards,
    examples.talents,
    offers.offers_in,
):
    register.simple_tag(tag)
for function in (
    advice.advised_move,
    advice.marks_of,
    animation.script_of,
    cards.card_in_play,
    cards.hand_of,
    cells.in_ranks,
    cells.island_in_picture,
    choices.choices_in,
    places.by_rank,
    places.places_at,
    places.waiting_for,
    story.latest_turns,
    story.sentences,
    story.settled_sentences,
    story.turns_in,
    words.army_name,
    words.direction_name,
    words.face_name,
    words.figure,
    words.talent_name,
    words.talent_rule,
):
    register.filter(function.__name__, function)
