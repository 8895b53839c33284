from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser

from accounts.management.terse import TerseCommand
from config import data_folder, database, environment, services
from config.backups import keeping
from config.backups.format import Unusable
from config.backups.reading import Backup, open_backup
from config.backups.restoring import restore


class Command(TerseCommand):
    help = "Restore a backup into this site's database, which may be of the other kind."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        about = "replace the site that is there, after backing it up into the data folder"
        parser.add_argument("--replace", action="store_true", help=about)

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        services.check_database()
        try:
            with open_backup(file) as backup, database.one_migration_at_a_time():
                database.claim()
                with self.set_aside(replace) as replaced:
                    kept = restore(backup, replaced)
            self.stdout.write(f"Restored the site as of {backup.manifest.made_at:%F %R} UTC.")
            for what, count in kept.items():
                self.stdout.write(f"Kept from the replaced site, {what}: {count}.")
            self.restore_key(backup.manifest.secret_key)
        except Unusable as error:
            raise CommandError(f"{file} was not restored. {error}") from None
        except OSError as error:
            raise CommandError(f"{error.filename or file}: {error.strerror}.") from None

    @contextmanager
    def set_aside(self, replace: bool) -> Iterator[Backup | None]:
        if not database.holds_a_site():
            yield None
            return
        if not replace:
            raise Unusable("This database holds a site already. Add --replace to replace it.")
        path = keeping.back_up(keeping.REPLACED)
        self.stdout.write(f"The site that was here is kept in {path}.")
        with open_backup(path) as replaced:
            yield replaced

    def restore_key(self, key: str) -> None:
        """Logins, personal links and unsubscribe links are all signed with it."""
        if key == settings.SECRET_KEY:
            return
        path = data_folder.replace_secret_key(settings.TAFEL_DATA, key)
        if environment.variable("TAFEL_SECRET_KEY"):
            self.stdout.write(f"Set TAFEL_SECRET_KEY to the key in {path}, or all are logged out.")
        self.stdout.write(
            "The key has changed, so restart any of Tafel's processes that are running."
        )
