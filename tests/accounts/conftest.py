import pytest
from allauth.account.models import EmailAddress
from django.test import Client

from accounts.models import User
from tests.accounts.steps import PASSWORD, log_in, pair


@pytest.fixture
def zoe(db):
    user = User.objects.create_user("Зоя Müller", "Zoe@Example.org", PASSWORD)
    EmailAddress.objects.create(user=user, email=user.email, verified=True, primary=True)
    return user


@pytest.fixture
def zoes(zoe):
    """Her browser, logged in through the form."""
    browser = Client()
    log_in(browser, zoe.name)
    return browser


@pytest.fixture
def guests(db):
    """The browser of a guest who has a seat."""
    browser = Client()
    browser.post("/games/mana-mana/play/")
    return browser


@pytest.fixture
def secret(zoes, frozen):
    """Zoe has two-step login, and this is its key."""
    key = pair(zoes)
    frozen.shift(30)
    return key
