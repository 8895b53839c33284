"""A write that loses a race with a deletion is refused, and is no error of the site's."""

import logging
import re

from django.db import DatabaseError
from django.utils.translation import gettext as _

from accounts.models import User
from games.actions.refusals import NotFound

# SQLite and Django tell these apart from other faults only by their words.
ROW_IS_GONE = re.compile("FOREIGN KEY constraint failed|did not affect any rows")
FOREIGN_KEY_VIOLATION = "23503"
MAY_BE_DELETION = (DatabaseError, User.DoesNotExist)

logger = logging.getLogger(__name__)


def refusal_if_deleted(error: Exception) -> NotFound | None:
    is_gone = (
        isinstance(error, User.DoesNotExist)
        or getattr(error.__cause__, "sqlstate", "") == FOREIGN_KEY_VIOLATION
        or (isinstance(error, DatabaseError) and ROW_IS_GONE.search(str(error)))
    )
    if not is_gone:
        return None
    logger.warning("A write needed something that is deleted: %s", error)
    return NotFound(_("That can’t be done, because an account or a table has just been deleted."))
