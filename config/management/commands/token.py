from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import CommandError, CommandParser, call_command

from accounts.management.terse import TerseCommand
from accounts.models import User
from accounts.names import clean_account_name
from accounts.tokens import issue_token
from config import services


class Command(TerseCommand):
    help = "Print a new API token, and make the account if there is none."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **options: Any) -> None:
        try:
            name = clean_account_name(username)
            services.check_database()
            call_command("migrate", verbosity=0, interactive=False, stdout=self.stderr)
            user = User.objects.named(name) or User.objects.create_user(name)
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from None
        self.stdout.write(issue_token(user))
