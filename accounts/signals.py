"""Connects the account code to the signals of Django and allauth."""

from allauth.account.models import EmailAddress
from allauth.account.signals import (
    email_changed,
    email_removed,
    password_changed,
    password_reset,
    password_set,
)
from allauth.mfa.models import Authenticator
from allauth.mfa.signals import authenticator_added, authenticator_removed, authenticator_reset
from allauth.socialaccount.models import SocialAccount
from allauth.socialaccount.signals import social_account_added
from django.contrib.sessions.models import Session
from django.db.models.signals import post_delete, post_save, pre_delete, pre_save

from accounts import deletion, logins, revocations, securing
from accounts.models import Token, User


def connect() -> None:
    pre_delete.connect(deletion.on_deletion, sender=User)
    post_delete.connect(logins.forget_browser, sender=Session)

    post_delete.connect(revocations.note_token, sender=Token)
    post_delete.connect(revocations.note_login, sender=Session)
    pre_save.connect(revocations.note_user, sender=User)
    for model in (EmailAddress, Authenticator):
        post_save.connect(revocations.note_way_in, sender=model)
        post_delete.connect(revocations.note_way_in, sender=model)
    post_delete.connect(revocations.note_way_in, sender=SocialAccount)

    password_changed.connect(securing.after_new_password)
    password_reset.connect(securing.after_new_password)
    password_set.connect(securing.after_new_password)
    social_account_added.connect(securing.after_linking)
    authenticator_added.connect(securing.after_two_step_on)
    authenticator_removed.connect(securing.after_two_step_off)
    authenticator_reset.connect(securing.after_new_recovery_codes)
    email_changed.connect(securing.after_new_address)
    email_removed.connect(securing.after_removing_address)
