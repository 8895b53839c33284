"""Choosing one's army in Battle Royale. It decides a look, and never a seat or a turn."""
