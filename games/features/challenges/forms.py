from collections.abc import Mapping
from typing import Any

from django import forms

from accounts.models import User
from games.engine.game import AnyGame
from games.http.forms import TableForm
from games.matches.models import Speed
from games.matches.numbers import SITE
from games.matches.setup.opening import Setup


class ChallengeForm(TableForm):
    """A new table's settings, without those that follow from who is challenged."""

    def __init__(self, game: AnyGame, speed: Speed, user: User | None, *args: Any) -> None:
        super().__init__(game, speed, user, *args)
        for name in ("name", "seats", "audience", "role"):
            self.fields.pop(name, None)

    def start_from(self, chosen: Mapping[str, str]) -> None:
        """What was chosen for another game or speed counts only where it is a choice here too."""
        for name, field in self.fields.items():
            if isinstance(field, forms.ChoiceField) and field.valid_value(chosen.get(name)):
                field.initial = chosen[name]

    def in_brief(self, *, can_be_rated: bool) -> list[str]:
        """The labels of the numbers, clock and stakes. Only a race has hints, and no clock."""
        numbers = self["numbers"].value() if "numbers" in self.fields else SITE
        is_usual = self.offer.get(numbers, self.offer[SITE]).plays_like(self.offer[SITE])
        shown = {
            "numbers": not is_usual,
            "turn_seconds": "hints" not in self.fields,
            "stakes": can_be_rated and is_usual,
        }
        choices = (choice for field in self if shown.get(field.name) for choice in field.subwidgets)
        return [choice.choice_label for choice in choices if choice.data["selected"]]

    def choices(self) -> dict[str, str]:
        return {**self.cleaned_data, "game": self.game.slug, "speed": self.speed}

    def setup(self) -> Setup:
        """The challenge itself sets the number of seats."""
        return self.setup_from({**self.cleaned_data, "seats": 0, "audience": "private"})
