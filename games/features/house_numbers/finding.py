"""Finding a set, the site's default, and the sets that a person is offered."""

import re

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts.conduct.blocks import kept_from
from accounts.models import User
from games.engine.game import AnyGame
from games.features.house_numbers.models import NumberSet
from games.matches.models import MATCH_ID_PATTERN
from games.matches.numbers import SITE, Numbers
from games.matches.refusals import NotFound
from games.matches.setup.numbers import site_numbers
from games.matches.store.statements import Prepared

# Built anew by the ORM, this query would be a tenth of a rules page's time.
READ_DEFAULT = Prepared(lambda game: NumberSet.objects.filter(game=game, is_default=True))


def saved_sets() -> QuerySet[NumberSet]:
    return NumberSet.objects.filter(is_draft=False, is_removed=False)


def find_set(set_id: str, viewer: User | None) -> NumberSet:
    found = NumberSet.objects.select_related("author").filter(pk=set_id).first()
    if found is None or (found.is_draft and (viewer is None or found.author != viewer)):
        raise NotFound(_("There is no set of numbers at this address."))
    if found.is_removed:
        raise NotFound(_("This set of numbers has been removed."))
    return found


def sets_of(user: User) -> QuerySet[NumberSet]:
    """Those that a person has made or kept, unless a block stands between them and the author."""
    kept = Q(pk__in=user.kept_sets.values("number_set")) & ~kept_from(user, "author")
    return saved_sets().filter(Q(author=user) | kept)


def default_numbers(game: AnyGame) -> Numbers | None:
    return next((found.numbers for found in READ_DEFAULT.rows(game.slug)), None)


def offered_numbers(game: AnyGame, user: User | None, asked: str) -> list[Numbers]:
    sets = sets_of(user) if user else saved_sets().none()
    if re.fullmatch(MATCH_ID_PATTERN, asked):
        sets |= saved_sets().filter(pk=asked)
    return [one.numbers for one in sets.filter(game=game.slug)]


def numbers_by_key(game: AnyGame, key: str) -> Numbers:
    """The numbers for a choice that was stored. A set that has been removed since still counts."""
    if key == SITE:
        return site_numbers(game)
    found = NumberSet.objects.filter(pk=key, game=game.slug).first()
    return found.numbers if found else Numbers(game)
