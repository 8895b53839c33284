from typing import Any

from django.core.management import CommandError
from django.core.management.commands import migrate

from config import database
from config.backups import keeping
from config.backups.format import Unusable


class Command(migrate.Command):
    help = "Back the site up, and migrate its database. `serve` does this by itself."

    def handle(self, *args: Any, **options: Any) -> None:
        if options["plan"] or options["check_unapplied"]:
            super().handle(*args, **options)
            return
        with database.one_migration_at_a_time():
            database.claim()
            if database.holds_a_site() and (options["app_label"] or database.missing_migrations()):
                self.back_up()
            super().handle(*args, **options)

    def back_up(self) -> None:
        try:
            path = keeping.back_up(keeping.BEFORE_MIGRATION)
        except Unusable as error:
            raise CommandError(f"Nothing is migrated, as no backup was made. {error}") from None
        self.stdout.write(f"Before its migration, the site is backed up in {path}.")
