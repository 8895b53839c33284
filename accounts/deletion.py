"""Deleting a user, who may be writing something at that very moment."""

from collections.abc import Callable
from typing import Any

from django.db import OperationalError, connection, transaction
from psycopg.errors import DeadlockDetected, LockNotAvailable

from accounts import hooks
from accounts.logins import end_other_logins
from accounts.models import User

MOST_TRIES = 50


def delete_user(user: User) -> None:
    """Call this outside a transaction, so that the long part of it can be done in short ones."""
    end_other_logins(user, None)
    hooks.run(hooks.before_deleting, user)
    with_user_locked(user, User.objects.filter(pk=user.pk).delete)


def with_user_locked(user: User, work: Callable[[], object]) -> None:
    """Run `work` with the user locked, so that no new row can name them, unless they are gone."""
    for tries_left in reversed(range(MOST_TRIES)):
        try:
            with transaction.atomic():
                if _lock(user):
                    work()
        except OperationalError as error:
            is_lock_conflict = isinstance(error.__cause__, LockNotAvailable | DeadlockDetected)
            if not (tries_left and is_lock_conflict):
                raise
        else:
            return


def on_deletion(instance: User, **kwargs: Any) -> None:
    """Django calls this however a user is deleted, in the admin or in a shell too."""
    hooks.run(hooks.delete, instance)


def _lock(user: User) -> bool:
    if connection.vendor == "postgresql":
        # A write may have a row that the work needs, and be waiting for this user to commit.
        # Giving way before the server looks for a deadlock spares that write.
        with connection.cursor() as cursor:
            cursor.execute("SET LOCAL lock_timeout = '100ms'")
    return User.objects.select_for_update().filter(pk=user.pk).exists()
