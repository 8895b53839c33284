from getpass import getuser
from typing import Any

from django.contrib.auth.management.commands import changepassword

from accounts.models import User
from accounts.securing import after_new_password


class Command(changepassword.Command):
    """Django's own would leave the account's tokens working, and its owner untold."""

    def handle(self, *args: Any, **options: Any) -> str | None:
        outcome = super().handle(*args, **options)
        user = User.objects.get(username=options["username"] or getuser())
        after_new_password(user, by_admin=True)
        return outcome
