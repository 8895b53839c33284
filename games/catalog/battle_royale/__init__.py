"""Battle Royale, a board game in which armies fight on a shrinking island."""

from games.catalog.battle_royale.rules.game import BattleRoyale

VERSIONS = [BattleRoyale()]
