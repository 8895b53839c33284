from games.catalog.manga_manga.rules.game import MangaManga

VERSIONS = [MangaManga()]
