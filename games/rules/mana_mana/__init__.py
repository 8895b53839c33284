from games.rules.mana_mana.game import ManaMana

__all__ = ["ManaMana"]
