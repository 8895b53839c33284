import re

import pytest
from django.urls import reverse

from accounts.middleware import NEEDS_AN_ACCOUNT
from tests.accounts.steps import reauthenticate

ACCOUNT_PAGES = [
    "account_change_password",
    "account_email",
    "account_reauthenticate",
    "mfa_activate_totp",
    "mfa_index",
    "tokens",
    "usersessions_list",
]
OPEN_PAGES = [
    "account_inactive",
    "account_login",
    "account_logout",
    "account_reset_password",
    "account_reset_password_done",
    "account_reset_password_from_key_done",
    "account_signup",
    "settings",
]


@pytest.mark.parametrize("name", ACCOUNT_PAGES + OPEN_PAGES)
def test_a_page_is_in_our_frame_and_needs_nothing_that_the_csp_forbids(zoes, name):
    reauthenticate(zoes)
    page = zoes.get(reverse(name), follow=True).text
    assert 'class="masthead"' in page
    assert not re.search(r'style=|"data:|<script(?![^>]* src=)|<button(?![^>]*type=)', page)


def test_a_guest_is_sent_to_sign_up_from_every_page_of_an_account(guests):
    for name in {*ACCOUNT_PAGES, *NEEDS_AN_ACCOUNT}:
        path = reverse(name, args=[1] if name in {"end-login", "revoke-token"} else [])
        assert guests.get(path).url == guests.post(path).url == "/accounts/signup/"


@pytest.mark.parametrize(
    ("old", "page", "section"),
    [
        ("/accounts/holiday/", "Preferences", "holiday"),
        ("/accounts/name/", "Account", "name"),
        ("/accounts/logins/", "Account", "logins"),
        ("/accounts/blocked/", "Privacy", "blocked"),
        ("/accounts/data/", "Privacy", "data"),
    ],
)
def test_an_old_address_leads_to_its_section_on_one_of_four_pages(zoes, old, page, section):
    html = zoes.get(old, follow=True).text
    links = re.search(r'<nav class="settings-pages".*?</nav>', html, re.DOTALL)[0].split("<a ")[1:]
    assert [page in link for link in links] == ["aria-current" in link for link in links]
    assert len(links) == 4
    assert f'<section id="{section}"' in html
