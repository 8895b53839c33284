import re
from contextlib import suppress

from django.utils.translation import gettext as _

from games.actions.refusals import NotFound
from games.matches.models import MATCH_ID_PATTERN, Match
from games.matches.table import Table


def find_table(match_id: str, *, lock: bool = False) -> Table:
    with suppress(Match.DoesNotExist):
        if re.fullmatch(MATCH_ID_PATTERN, match_id):
            return Table.load(match_id, lock=lock)
    raise NotFound(_("There is no table at this address."))
