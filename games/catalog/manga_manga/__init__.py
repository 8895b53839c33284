"""Manga Manga, a card game in which everyone races to empty their hand."""

from games.catalog.manga_manga.rules.game import MangaManga

VERSIONS = [MangaManga()]
