from collections.abc import Sequence
from random import Random

from django.utils.translation import gettext as _

from accounts.models import User
from games.catalog.battle_royale.rules.game import BattleRoyale
from games.catalog.battle_royale.ui.armies import ARMIES, Army
from games.engine.chance import system_random
from games.features.armies.models import FavouriteArmy
from games.matches.refusals import Invalid
from games.matches.store.loaded_match import LoadedMatch


def choose_army(user: User, army: Army) -> None:
    """With an empty name, any army will do."""
    if not army:
        FavouriteArmy.objects.filter(user=user).delete()
    elif army in ARMIES:
        FavouriteArmy.objects.update_or_create(user=user, defaults={"army": army})
    else:
        raise Invalid(_("There is no such army."))


def has_choice_of_army(loaded: LoadedMatch) -> bool:
    """The tutorial's text names the armies, so it keeps them."""
    return loaded.game.slug == BattleRoyale.slug and not loaded.match.is_tutorial


def assign_armies(loaded: LoadedMatch) -> None:
    """A match that goes on over days begins for a second time, and then nothing may change."""
    if has_choice_of_army(loaded) and loaded.match.log_length == 0:
        chosen = FavouriteArmy.objects.filter(user__in=loaded.member_ids)
        favourites: dict[int | None, Army] = dict(chosen.values_list("user", "army"))
        wishes = [favourites.get(seat.user_id, "") for seat in loaded.seats]
        for seat, army in zip(loaded.seats, share_out(wishes, system_random), strict=True):
            seat.army = army


def share_out(wishes: Sequence[Army], random: Random) -> list[Army]:
    """An army that several seats want goes by lot. The other seats take what is left, in order."""
    by_lot = random.sample(range(len(wishes)), len(wishes))
    winners = {wishes[seat]: seat for seat in by_lot}
    left = (army for army in ARMIES if army not in winners)
    return [wish if wish and winners[wish] == s else next(left) for s, wish in enumerate(wishes)]
