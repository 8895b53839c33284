from games.rules.manga_manga.game import MangaManga

__all__ = ["MangaManga"]
