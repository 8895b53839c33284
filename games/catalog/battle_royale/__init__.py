from games.catalog.battle_royale.rules.game import BattleRoyale

VERSIONS = [BattleRoyale()]
