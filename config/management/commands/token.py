from typing import Any

from allauth.account.adapter import get_adapter
from django.core.exceptions import ValidationError
from django.core.management import CommandError, CommandParser

from accounts.management.terse import TerseCommand
from accounts.models import User
from accounts.tokens import issue_token
from config import services


class Command(TerseCommand):
    help = "Print a new API token, and make the account if there is none."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **options: Any) -> None:
        try:
            username = get_adapter().clean_username(username, shallow=True)
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from None
        services.check_database()
        services.migrate()
        user = User.objects.filter(username__iexact=username).first()
        self.stdout.write(issue_token(user or User.objects.create_user(username)))
