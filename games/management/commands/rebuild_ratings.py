from typing import Any

from django.utils.translation import gettext as _

from accounts.management.terse import TerseCommand
from games.features.ratings.rebuilding import rebuild_ratings


class Command(TerseCommand):
    help = "Work every rating out again from the archive."

    def handle(self, **options: Any) -> None:
        matches, changed = rebuild_ratings()
        report = _("Rated matches: %(matches)d. Ratings that changed: %(changed)d.")
        self.stdout.write(report % {"matches": matches, "changed": changed})
