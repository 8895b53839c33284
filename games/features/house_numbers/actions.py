"""Naming, keeping and removing a set, and choosing the site's default."""

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.conduct.staff_log import log_staff_action
from accounts.models import User
from accounts.names import tidy_name
from games.engine.game import AnyGame
from games.features.house_numbers.finding import saved_sets, sets_of
from games.features.house_numbers.models import NumberSet
from games.features.moderation.automatic_reports import watch_set_name
from games.matches import hooks
from games.matches.models import Match, Status
from games.matches.numbers import LONGEST_SET_NAME
from games.matches.refusals import Conflict, Forbidden, Invalid
from games.matches.setup.numbers import compare_with_site, site_numbers
from games.matches.store.editing import edit_one_by_one

MOST_SETS = 20


@transaction.atomic
def name_set(set_id: str, user: User, typed: str) -> None:
    """Save a draft under a name, or rename a set. Matches keep the name that they began with."""
    require_may_name(User.objects.lock(user.pk))
    found, name = _own_set(set_id, user), tidy_name(typed)
    if found.is_removed:
        raise Conflict(_("This set of numbers has been removed."))
    if not 1 <= len(name) <= LONGEST_SET_NAME:
        raise Invalid(_("A set needs a name of at most %d characters.") % LONGEST_SET_NAME)
    if found.is_draft:
        if not found.was_tried:
            raise Conflict(_("The bots have to finish trying these numbers first."))
        require_room(user)
    others = sets_of(user).filter(game=found.game).exclude(pk=set_id)
    if name.casefold() in {other.name.casefold() for other in others}:
        raise Invalid(_("You have a set of that name already."))
    found.name, found.is_draft = name, False
    found.save(update_fields=["name", "is_draft"])
    watch_set_name(user, found.pk, name)


@transaction.atomic
def keep_set(found: NumberSet, user: User) -> None:
    User.objects.lock(user.pk)
    if found.author != user and not user.kept_sets.filter(number_set=found).exists():
        require_room(user)
        user.kept_sets.create(number_set=found)


@transaction.atomic
def remove_set(set_id: str, user: User) -> None:
    found = _own_set(set_id, user)
    _require_not_default(found)
    found.is_removed = True
    found.save(update_fields=["is_removed"])
    found.keepers.all().delete()


def take_down(staff: User, set_id: str, reason: str) -> None:
    with transaction.atomic():
        found = NumberSet.objects.select_for_update().get(pk=set_id)
        if not staff.is_superuser and found.author and not staff.may_act_against(found.author):
            raise Forbidden(_("Only an admin can do that to a set that staff have made."))
        _require_not_default(found)
        action, facts = gettext_noop("Took down a set of numbers"), {"set_name": found.name}
        log_staff_action(staff, action, subject_id=found.author_id, detail=reason, **facts)
    erase_names([set_id])


@transaction.atomic
def erase_names(set_ids: list[str]) -> None:
    """Remove these sets, and their names from every match. The matches keep their numbers."""
    NumberSet.objects.filter(pk__in=set_ids, is_default=False).update(name="", is_removed=True)
    named = Match.objects.filter(set_id__in=set_ids).exclude(set_name="")
    if named.lock() and named.update(set_name=""):
        for hook in hooks.seats_renamed:
            hook()


def choose_default(admin: User, game: AnyGame, set_id: str | None) -> None:
    """Without a set, the site goes back to the standard numbers. Open tables keep their own."""
    with transaction.atomic():
        # The locks make two admins who choose at the same time take turns.
        sets = saved_sets().filter(game=game.slug).select_for_update().in_bulk()
        if set_id is not None and set_id not in sets:
            raise Conflict(_("This set of numbers has been removed."))
        if site_numbers(game).set_id == set_id:
            return
        NumberSet.objects.filter(game=game.slug, is_default=True).update(is_default=False)
        NumberSet.objects.filter(pk=set_id).update(is_default=True)
        if set_id:
            action, name = gettext_noop("Chose the site’s numbers"), sets[set_id].name
            log_staff_action(admin, action, set_name=f"{game.name}: {name}")
        else:
            action = gettext_noop("Went back to the standard numbers")
            log_staff_action(admin, action, set_name=game.name)
    waiting = Match.objects.filter(game=game.slug, status=Status.OPEN)
    edit_one_by_one(waiting, lambda loaded: compare_with_site(loaded.match))


def may_change(found: NumberSet, user: User | None) -> bool:
    """While a set is the site's default, it is the admins' and no longer its author's."""
    return user is not None and (user.is_superuser if found.is_default else found.author == user)


def require_may_name(user: User) -> None:
    if user.is_muted:
        raise Forbidden(_("A moderator has muted you."))


def require_room(user: User) -> None:
    if sets_of(user).count() >= MOST_SETS:
        raise Conflict(_("You have %d sets of numbers. Remove one of them first.") % MOST_SETS)


def _own_set(set_id: str, user: User) -> NumberSet:
    found = NumberSet.objects.select_for_update().get(pk=set_id)
    if not may_change(found, user):
        _require_not_default(found)
        raise Forbidden(_("Only the person who made this set can do that."))
    return found


def _require_not_default(found: NumberSet) -> None:
    if found.is_default:
        raise Conflict(_("This set is the site’s default. An admin has to choose another first."))
