"""One package for each feature. `games/hooks.py` connects them to the core."""
