"""The positions of a guide, by the number of a step."""

import pytest

from games.catalog import find_game, tutorial_of
from games.engine.errors import IllegalMove
from games.engine.replay import states
from games.engine.tutorial import LEARNER


class Steps:
    def __init__(self, slug):
        self.game = find_game(slug)
        self.guide = guide = tutorial_of(self.game)
        self._after = list(states(self.game, guide.seats, guide.options, guide.log))

    def before(self, number):
        return self._after[self.guide.bounds[number - 1] - 1]

    def after(self, number):
        return self.before(number + 1)

    def after_first_entry(self, number):
        return self._after[self.guide.bounds[number - 1]]

    def refusal(self, state, move):
        with pytest.raises(IllegalMove) as refused:
            self.game.apply(state, LEARNER, move)
        return refused.value.reason
