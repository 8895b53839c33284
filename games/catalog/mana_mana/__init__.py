from games.catalog.mana_mana.rules.game import ManaMana

VERSIONS = [ManaMana()]
