"""Mana Mana, a card game of collecting colours and laying them in rows."""

from games.catalog.mana_mana.rules.game import ManaMana

VERSIONS = [ManaMana()]
