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
    """It counts from the start, so that tries which come together can't all take the last place.

    Only a wrong one stays counted. So hammering at a locked name uses up no classmate's tries.
    """
    usage = ratelimit.consume(context.request, app="allauth.account", action="wrong_tries")
    if not usage:
        raise get_adapter().validation_error("too_many_login_attempts")
    this = Try()
    try:
        yield this
    except ValidationError as refusal:
        this.is_wrong = refusal.code == "incorrect_code"
        raise
    finally:
        if not this.is_wrong:
            usage.rollback()
