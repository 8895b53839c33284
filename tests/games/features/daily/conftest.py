from datetime import UTC, datetime

import pytest

from games.features.daily import actions
from games.features.daily.models import Deal


@pytest.fixture(autouse=True)
def _noon(frozen):
    frozen.move_to(datetime(2031, 3, 4, 12, tzinfo=UTC))


@pytest.fixture
def known_deals(db):
    """Today's deals, with a secret and a seat that are the same in every run."""

    def fix(game, position=0):
        deal = actions.todays_deal(game)
        Deal.objects.filter(pk=deal.pk).update(secret="5e" * 32, position=position)
        return Deal.objects.get(pk=deal.pk)

    return fix
