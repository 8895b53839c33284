"""The list of games. docs/adding-a-game.md says what each package holds."""

from functools import cache
from importlib import import_module
from types import ModuleType

from games.engine.game import AnyGame
from games.engine.options import InvalidSetup
from games.engine.text import gettext_noop
from games.engine.tutorial import TutorialScript

PACKAGES = [
    "games.catalog.mana_mana",
    "games.catalog.manga_manga",
    "games.catalog.battle_royale",
]


def versions() -> list[AnyGame]:
    """Every version of every game's rules. An old one stays, so that its matches still replay."""
    return [game for package in PACKAGES for game in _module(package).VERSIONS]


def current_games() -> dict[str, AnyGame]:
    """The newest version of each game, by slug."""
    return {game.slug: game for game in sorted(versions(), key=lambda game: game.version)}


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
    for game in versions():
        if (game.slug, game.version) == (slug, version):
            return game
    raise InvalidSetup(
        gettext_noop("%(game)s has no rules version %(version)d here."),
        game=games[slug].name,
        version=version,
    )


def tutorial_of(game: AnyGame) -> TutorialScript:
    script: TutorialScript = part_of(game, "tutorial").TUTORIAL
    return script


@cache
def part_of(game: AnyGame, name: str) -> ModuleType:
    """A game's `bots`, `tutorial`, `ui` or `ui.editor`. Each is loaded when it is first needed."""
    package = next(package for package in PACKAGES if package.endswith(f".{game.package}"))
    return _module(f"{package}.{name}")


_module = cache(import_module)
