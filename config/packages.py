"""Where Django finds the static files of games and features."""

from importlib import import_module
from pathlib import Path

from games import catalog, features


def static_folders() -> list[tuple[str, Path]]:
    """A package's `static/table.css` is served as `NAME/table.css`."""
    games = [Path(*import_module(package).__path__) for package in catalog.PACKAGES]
    others = sorted(folder.parent for folder in Path(*features.__path__).glob("*/static"))
    return [(package.name, package / "static") for package in games + others]
