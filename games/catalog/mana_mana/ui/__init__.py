"""The tags and filters of Mana Mana's templates."""

from django import template

from games.catalog.mana_mana.ui import advice, labels, layout, picks, words

register = template.Library()

for tag in (
    advice.advice_in,
    labels.colour_keys,
    layout.colours,
    layout.lay_out,
    layout.payouts,
    layout.scoring,
):
    register.simple_tag(tag)
for function in (
    labels.counted,
    labels.offer_in_words,
    labels.row_in_words,
    layout.display_in_picture,
    layout.for_row,
    layout.rows_in_picture,
    picks.cards_at,
    picks.instructions,
    picks.is_picked,
    words.cards_as_mark,
    words.cards_in_words,
    words.colour_name,
    words.latest_told,
    words.mover_name,
    words.tell,
):
    register.filter(function.__name__, function)
