"""The count of wrong passwords and codes from one network address.

It is apart from allauth's `login_failed`, which a right code or a new password clears.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from allauth.account.adapter import get_adapter
from allauth.core import context
from allauth.core.internal import ratelimit
from django.core.exceptions import ValidationError
from msgspec import Struct


class Try(Struct):
    is_wrong: bool = False


@contextmanager
def counted_try() -> Iterator[Try]:
    """Count a try before it is checked, so that simultaneous tries can't exceed the limit.

    Only a wrong try stays counted, so retrying a locked name uses up no tries of others nearby.
    """
    usage = ratelimit.consume(context.request, app="allauth.account", action="wrong_tries")
    if not usage:
        raise get_adapter().validation_error("too_many_login_attempts")
    attempt = Try()
    try:
        yield attempt
    except ValidationError as refusal:
        attempt.is_wrong = refusal.code == "incorrect_code"
        raise
    finally:
        if not attempt.is_wrong:
            usage.rollback()
