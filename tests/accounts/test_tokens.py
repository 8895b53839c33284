import re
from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.export import profile_of
from accounts.models import Token
from accounts.token_pages import MOST_TOKENS
from accounts.tokens import issue_token, user_with_token
from tests.accounts.steps import reauthenticate

TOKENS, NEW = "/accounts/tokens/", "/accounts/tokens/new/"


def test_a_token_is_shown_once_and_stored_hashed(zoe, zoes):
    reauthenticate(zoes)
    made = zoes.post(NEW, {"label": "<b>Deep Red"})
    token = re.search(r"tafel_[\w-]{43}", made.text)[0]
    assert user_with_token(token) == zoe
    assert "no-store" in made["Cache-Control"]
    listed, reloaded = zoes.get(TOKENS).text, zoes.post(NEW, {"label": "<b>Deep Red"})
    assert "&lt;b&gt;Deep Red" in listed
    assert (reloaded.status_code, Token.objects.count()) == (422, 1)
    kept = [listed, reloaded.text, Token.objects.values().get(), dict(zoes.session)]
    assert token not in str(kept)


def test_making_one_asks_for_the_password_where_there_is_one(zoe, ann, client_of):
    assert client_of(zoe).post(NEW, {"label": "a"}).url.startswith("/accounts/reauthenticate/")
    ann.set_unusable_password()
    ann.save()
    client_of(ann).post(NEW, {"label": "a"})
    assert Token.objects.get().user == ann


@pytest.mark.parametrize("path", [TOKENS, NEW, f"{TOKENS}1/revoke/"])
def test_tokens_are_for_accounts(guests, client, path):
    assert guests.post(path, {"label": "a"}).url == "/accounts/signup/"
    assert client.post(path, {"label": "a"}).status_code in {302, 405}
    assert not Token.objects.exists()


@pytest.mark.parametrize("label", ["", " ", "\x00", "x" * 41])
def test_a_bad_label_is_refused(zoes, label):
    reauthenticate(zoes)
    assert zoes.post(NEW, {"label": label}).status_code == 422


def test_there_is_a_limit_to_their_number(zoe, zoes):
    reauthenticate(zoes)
    statuses = [zoes.post(NEW, {"label": n}).status_code for n in range(MOST_TOKENS + 1)]
    assert statuses == [200] * MOST_TOKENS + [422]
    assert NEW not in zoes.get(TOKENS).text


def test_only_its_owner_can_revoke_one(zoe, zoes, ann, client_of):
    token, other = issue_token(zoe, "one"), issue_token(zoe, "other")
    revoke = f"{TOKENS}{Token.objects.get(label='one').pk}/revoke/"
    client_of(ann).post(revoke)
    assert user_with_token(token) == zoe
    zoes.post(revoke)
    assert (user_with_token(token), user_with_token(other)) == (None, zoe)


def test_its_last_use_is_written_only_now_and_then(zoe, frozen, django_assert_num_queries):
    token = issue_token(zoe)
    user_with_token(token)
    frozen.shift(timedelta(minutes=4))
    with django_assert_num_queries(1):
        user_with_token(token)
    frozen.shift(timedelta(minutes=1))
    user_with_token(token)
    assert Token.objects.get().last_used_at == timezone.now()


def test_the_portrait_lists_them_without_secrets(zoe, frozen):
    issue_token(zoe, "Deep Red")
    made = timezone.now().isoformat(timespec="seconds")
    assert profile_of(zoe)["tokens"] == [{"label": "Deep Red", "made": made, "last_used": None}]
