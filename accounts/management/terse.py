from typing import Any, NoReturn

from django.core.management.base import BaseCommand, CommandError, CommandParser


class TerseCommand(BaseCommand):
    """A command that skips Django's checks, and answers a wrong call with one line."""

    requires_system_checks: list[str] = []

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **kwargs)

        def complain(message: str) -> NoReturn:
            if parser.called_from_command_line:
                parser.exit(2, f"{parser.prog}: {message}\n")
            raise CommandError(message)

        # argparse would bury the complaint under several lines of usage.
        parser.error = complain  # type: ignore[method-assign]
        return parser
