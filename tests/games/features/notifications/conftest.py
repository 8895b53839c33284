import pytest

from games.features.invitations import actions
from tests.harness.notices import give_address
from tests.harness.tables import begun, opened


@pytest.fixture
def over_days(ann, ben, cy, frozen):
    """Begins a match in which it is Ann's turn."""
    return lambda **setup: begun(ann, ben, cy, speed="async", **setup)


@pytest.fixture
def invite(frozen):
    def hold_seat(host, user, **setup):
        match_id = opened(host, **setup)
        actions.invite(match_id, host, user.name)
        return match_id

    return hold_seat


@pytest.fixture
def inbox(smtp, ann):
    """What the mail server has received. Only Ann has an address."""
    give_address(ann)
    return smtp.messages


@pytest.fixture
def phone(pushes, client_of, ann):
    """Ann's."""
    return pushes.subscribe(client_of(ann))
