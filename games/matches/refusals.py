"""The exceptions by which an action is refused. Their messages are shown to the person."""

from django.utils.translation import gettext as _


class Refused(Exception):
    code = "refused"


class Invalid(Refused):
    code = "invalid"


class Illegal(Refused):
    """The rules don't allow the move."""

    code = "illegal"


class Stale(Refused):
    """The move answers a question that is no longer open."""

    code = "stale"


class Conflict(Refused):
    """The table is not in a state for this."""

    code = "conflict"


class Forbidden(Refused):
    code = "forbidden"


class NeedsLogin(Forbidden):
    def __init__(self) -> None:
        super().__init__(_("This site is for people with accounts. Log in to play."))


class NotFound(Refused):
    code = "not_found"


class TooLarge(Refused):
    code = "too_large"


class TooMany(Refused):
    code = "too_many"

    def __init__(self, message: str, retry_after: int) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class Unavailable(Refused):
    """A service failed. If that was during the commit, the change may be stored after all."""

    code = "unavailable"
    retry_after = 2

    def __init__(self) -> None:
        super().__init__(_("The site is reconnecting. Try again in a moment."))
