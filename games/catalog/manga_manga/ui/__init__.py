"""The functions that Manga Manga's templates call."""

from games.catalog.manga_manga.rules.house_numbers import numbers_in
from games.catalog.manga_manga.ui.advice import advice_in
from games.catalog.manga_manga.ui.examples import example_fight, red_warriors
from games.catalog.manga_manga.ui.hand import cards_held, go_of, hand_of
from games.catalog.manga_manga.ui.layout import (
    arena_of,
    fighters,
    hands_in_picture,
    own_discs,
    reckoning,
    status_of,
    story,
    told_since,
)
from games.catalog.manga_manga.ui.tablet import sides_of
from games.catalog.manga_manga.ui.turning_point import turning_point
from games.catalog.manga_manga.ui.words import (
    card_name,
    deed_name,
    disc_name,
    dragon_keys,
    latest_deeds,
    shield,
    warrior,
    warrior_name,
)

__all__ = [
    "advice_in",
    "arena_of",
    "card_name",
    "cards_held",
    "deed_name",
    "disc_name",
    "dragon_keys",
    "example_fight",
    "fighters",
    "go_of",
    "hand_of",
    "hands_in_picture",
    "latest_deeds",
    "numbers_in",
    "own_discs",
    "reckoning",
    "red_warriors",
    "shield",
    "sides_of",
    "status_of",
    "story",
    "told_since",
    "turning_point",
    "warrior",
    "warrior_name",
]
