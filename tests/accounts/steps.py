"""What a person does on the account pages."""

import re
import time

from allauth.mfa.totp.internal.auth import format_hotp_value, hotp_value
from django.contrib.auth import get_user

PASSWORD = "a table for three"
NEW_PASSWORD = "a table for four"
ACTIVATE = "/accounts/two-step/totp/activate/"
SECOND_STEP = "/accounts/two-step/authenticate/"


def twice(password):
    return {"password1": password, "password2": password}


def sign_up(browser, name, **fields):
    return browser.post("/accounts/signup/", {"username": name, **twice(PASSWORD), **fields})


def log_in(browser, login, password=PASSWORD, **extra):
    return browser.post("/accounts/login/", {"login": login, "password": password}, **extra)


def reauthenticate(browser):
    browser.post("/accounts/reauthenticate/", {"password": PASSWORD})


def who(browser):
    user = get_user(browser)
    return user if user.is_authenticated else None


def link_in(text):
    return re.search(r"https?://[^\s<]+/accounts/[^\s<]+", text)[0]


def choose_password(browser, link):
    return browser.post(browser.get(link).url, twice(NEW_PASSWORD), follow=True)


def code_for(secret):
    return format_hotp_value(hotp_value(secret, int(time.time()) // 30))


def pair(browser):
    """Turn on two-step login, and return the key that the authenticator app has."""
    reauthenticate(browser)
    page = browser.get(ACTIVATE)
    assert 'class="qr"' in page.text
    secret = page.context["form"].secret
    browser.post(ACTIVATE, {"code": code_for(secret)})
    return secret
