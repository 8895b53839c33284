from games.rules.battle_royale.game import BattleRoyale

__all__ = ["BattleRoyale"]
