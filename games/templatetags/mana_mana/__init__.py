"""The tags and filters of Mana Mana's templates."""

from django import template

from games.templatetags.mana_mana import advice, layout, picks, picture, words

register = template.Library()

for tag in (advice.advice_in, layout.lay_out, layout.scoring, layout.payouts, layout.colours):
    register.simple_tag(tag)
for function in (
    layout.for_row,
    picks.cards_at,
    picks.hints,
    picks.is_picked,
    picture.display_in_picture,
    picture.rows_in_picture,
    words.cards_as_mark,
    words.cards_in_words,
    words.colour_name,
    words.latest_told,
    words.mover_name,
    words.tell,
):
    register.filter(function.__name__, function)
