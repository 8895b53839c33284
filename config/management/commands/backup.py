import math
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from accounts.management.terse import TerseCommand
from config import services
from config.backups.format import Unusable
from config.backups.keeping import ON_REQUEST, dated_name
from config.backups.writing import write_backup


class Command(TerseCommand):
    help = "Write the whole site, with its keys, into one file. The site can go on running."

    def add_arguments(self, parser: CommandParser) -> None:
        about = "a new file, or a folder in which to make one with the date in its name"
        parser.add_argument("path", type=Path, nargs="?", default=Path(), help=about)

    def handle(self, *args: Any, path: Path, **options: Any) -> None:
        services.check_database()
        try:
            path = path / dated_name(ON_REQUEST) if path.is_dir() else path
            tables = write_backup(path).tables
        except Unusable as error:
            raise CommandError(f"No backup was made. {error}") from None
        except OSError as error:
            raise CommandError(f"{path} can't be written: {error.strerror}.") from None
        rows, size = sum(table.rows for table in tables.values()), path.stat().st_size
        self.stdout.write(f"Wrote {path}: {rows:,} rows, {math.ceil(size / 1000):,} KB.")
        self.stdout.write("It holds the site's keys, so keep it private.")
