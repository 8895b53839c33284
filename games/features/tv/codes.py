"""Room codes: making them, and finding the evening that one belongs to."""

import re
import secrets
import unicodedata

from django.utils import timezone
from django.utils.translation import gettext as _

from games.features.tv.models import Evening
from games.http.limits import (
    WRONG_CODES_OF_AN_ADDRESS,
    WRONG_CODES_OF_THE_SITE,
    require_unspent,
    throttle,
)
from games.matches.clocks.uptime import Presence
from games.matches.models import Match, Status
from games.matches.refusals import Invalid
from games.matches.render.tables import PAIRED_TV

# No two of these look alike, and without vowels they spell no word. There are 113 million codes.
ALPHABET = "BCDFGHJKMNPRSTWXYZ3479"
LENGTH = 6


def new_code() -> str:
    while True:
        code = "".join(secrets.choice(ALPHABET) for _place in range(LENGTH))
        if not Evening.objects.filter(code=code).exists():
            return code


def table_behind(evening: Evening) -> Match | None:
    """The table that the code leads to just now, if any."""
    if (match := evening.current_match()) is None:
        return None
    was_just_asked = evening.asked_until is not None and evening.asked_until > timezone.now()
    tvs = Presence.objects.filter(match__in=evening.tables.values("match"), medium=PAIRED_TV)
    return match if match.status == Status.OPEN or was_just_asked or tvs.exists() else None


def look_up(typed: str, address: str) -> tuple[Evening, Match]:
    """Past a limit even a right code is refused, since any other answer would reward a guess."""
    code = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper()
    if len(code) != LENGTH:
        raise Invalid(_("A room code has %d letters and digits.") % LENGTH)
    limits = [(WRONG_CODES_OF_AN_ADDRESS, address), (WRONG_CODES_OF_THE_SITE, "all")]
    for rate, who in limits:
        require_unspent(rate, who)
    evening = Evening.objects.filter(code=code).first()
    if evening and (match := table_behind(evening)):
        return evening, match
    for rate, who in limits:
        throttle(rate, who)
    raise Invalid(_("No table has this code. Check it, or ask a player for the table’s link."))
