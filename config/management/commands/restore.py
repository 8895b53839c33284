from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser

from accounts.management.terse import TerseCommand
from config import environment, services
from config.backups.format import Unusable
from config.backups.reading import open_backup
from config.backups.restoring import holds_a_site, restore
from config.backups.writing import dated_name, write_backup


class Command(TerseCommand):
    help = "Restore a backup into this site's database, which may be of the other kind."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        about = "replace the site that is there, after backing it up into the data folder"
        parser.add_argument("--replace", action="store_true", help=about)

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        services.check_database()
        try:
            with open_backup(file) as backup:
                if holds_a_site():
                    self.set_aside(replace)
                restore(backup)
            self.stdout.write(f"Restored the site as of {backup.manifest.made_at:%F %R} UTC.")
            self.restore_key(backup.manifest.secret_key)
        except Unusable as error:
            raise CommandError(f"{file} was not restored. {error}") from None
        except OSError as error:
            raise CommandError(f"{error.filename or file}: {error.strerror}.") from None

    def set_aside(self, replace: bool) -> None:
        if not replace:
            raise Unusable("This database holds a site already. Add --replace to replace it.")
        path = settings.TAFEL_DATA / dated_name("replaced")
        write_backup(path)
        self.stdout.write(f"The site that was here is kept in {path}.")

    def restore_key(self, key: str) -> None:
        """Logins, personal links and unsubscribe links are all signed with it."""
        if key == settings.SECRET_KEY:
            return
        path = environment.replace_secret_key(settings.TAFEL_DATA, key)
        if environment.variable("TAFEL_SECRET_KEY"):
            self.stdout.write(f"Set TAFEL_SECRET_KEY to the key in {path}, or all are logged out.")
        self.stdout.write(
            "The key has changed, so restart any of Tafel's processes that are running."
        )
