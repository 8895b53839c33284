"""Many matches at once, made in a real site's shell: its forms would refuse so many people."""

import secrets
import time

from django.conf import settings
from django.db import transaction
from django.test import Client

from games.matches.store.editing import GAP_SECONDS
from tests.harness.tables import begun, guest


@transaction.atomic
def match_and_sessions(people, **setup):
    guests = [guest(f"Guest {secrets.token_hex(4)}") for _ in range(people)]
    return begun(*guests, **{"seats": people, "turn_seconds": 300, **setup}), [
        *map(session_of, guests)
    ]


def session_of(user):
    client = Client()
    client.force_login(user)
    return client.cookies[settings.SESSION_COOKIE_NAME].value


def many_matches(count, people, **setup):
    """SQLite's writers don't queue, so without the gaps the site itself would never get a turn."""
    made = []
    for _ in range(count):
        made.append(match_and_sessions(people, **setup))
        time.sleep(GAP_SECONDS)
    return made
