"""The functions that Mana Mana's templates call."""

from games.catalog.mana_mana.rules.house_numbers import payout_in
from games.catalog.mana_mana.ui.advice import advice_in
from games.catalog.mana_mana.ui.labels import colour_keys, counted, offer_in_words, row_in_words
from games.catalog.mana_mana.ui.layout import (
    colours,
    display_in_picture,
    lay_out,
    rows_in_picture,
    scoring,
)
from games.catalog.mana_mana.ui.picks import cards_at, instructions, is_picked
from games.catalog.mana_mana.ui.turning_point import turning_point
from games.catalog.mana_mana.ui.words import (
    cards_in_words,
    colour_name,
    latest_told,
    mover_name,
    tell,
    told_since,
)

__all__ = [
    "advice_in",
    "cards_at",
    "cards_in_words",
    "colour_keys",
    "colour_name",
    "colours",
    "counted",
    "display_in_picture",
    "instructions",
    "is_picked",
    "latest_told",
    "lay_out",
    "mover_name",
    "offer_in_words",
    "payout_in",
    "row_in_words",
    "rows_in_picture",
    "scoring",
    "tell",
    "told_since",
    "turning_point",
]
