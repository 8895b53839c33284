"""The functions that Battle Royale's templates call."""

from games.catalog.battle_royale.rules.house_numbers import numbers_in
from games.catalog.battle_royale.ui.advice import advice_in, advised_move, marks_of
from games.catalog.battle_royale.ui.animation import script_of
from games.catalog.battle_royale.ui.armies import armies_of, army_name, you_lead
from games.catalog.battle_royale.ui.cards import card_in_play, hand_of, limit_now
from games.catalog.battle_royale.ui.cells import island_in_picture, ranks_of
from games.catalog.battle_royale.ui.choices import choices_in
from games.catalog.battle_royale.ui.examples import example, example_cards, talents
from games.catalog.battle_royale.ui.offers import offers_in, stage_of
from games.catalog.battle_royale.ui.places import army_to_introduce, by_rank, places_at, waiting_for
from games.catalog.battle_royale.ui.sentences import in_brief, sentences, settled_sentences
from games.catalog.battle_royale.ui.story import (
    latest_turns,
    turns_in,
    turns_since,
    without_own_draft,
)
from games.catalog.battle_royale.ui.traces import arrows_of, launches_of, losses_in, traced_turns
from games.catalog.battle_royale.ui.turning_point import turning_point
from games.catalog.battle_royale.ui.words import (
    direction_name,
    face_name,
    figure,
    talent_name,
    talent_rule,
)

__all__ = [
    "advice_in",
    "advised_move",
    "armies_of",
    "army_name",
    "army_to_introduce",
    "arrows_of",
    "by_rank",
    "card_in_play",
    "choices_in",
    "direction_name",
    "example",
    "example_cards",
    "face_name",
    "figure",
    "hand_of",
    "in_brief",
    "island_in_picture",
    "latest_turns",
    "launches_of",
    "limit_now",
    "losses_in",
    "marks_of",
    "numbers_in",
    "offers_in",
    "places_at",
    "ranks_of",
    "script_of",
    "sentences",
    "settled_sentences",
    "stage_of",
    "talent_name",
    "talent_rule",
    "talents",
    "traced_turns",
    "turning_point",
    "turns_in",
    "turns_since",
    "waiting_for",
    "without_own_draft",
    "you_lead",
]
