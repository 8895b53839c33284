"""The list of games. An old rules version stays in it, so that its matches still replay."""

from functools import cache
from importlib import import_module

from games.catalog.battle_royale.rules.game import BattleRoyale
from games.catalog.mana_mana.rules.game import ManaMana
from games.catalog.manga_manga.rules.game import MangaManga
from games.engine.game import AnyGame
from games.engine.options import InvalidSetup
from games.engine.text import gettext_noop
from games.engine.tutorial import Guide

VERSIONS: list[AnyGame] = [
    ManaMana(),
    MangaManga(),
    BattleRoyale(),
]


def current_games() -> dict[str, AnyGame]:
    """The newest version of each game, by slug."""
    return {game.slug: game for game in sorted(VERSIONS, key=lambda game: game.version)}


def find_game(slug: str, version: int | None = None) -> AnyGame:
    """A game at a rules version (the newest by default), or `InvalidSetup`."""
    games = current_games()
    if slug not in games:
        raise InvalidSetup(
            gettext_noop("There is no game %(slug).40a. The games are: %(slugs)s."),
            slug=slug,
            slugs=", ".join(games),
        )
    if version is None:
        return games[slug]
    for game in VERSIONS:
        if (game.slug, game.version) == (slug, version):
            return game
    raise InvalidSetup(
        gettext_noop("%(game)s has no rules version %(version)d here."),
        game=games[slug].name,
        version=version,
    )


@cache
def guide_to(game: AnyGame) -> Guide:
    guide: Guide = import_module(f"{__name__}.{game.package}").GUIDE
    return guide
