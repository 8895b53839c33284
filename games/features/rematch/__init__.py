"""Opening a new table for the same players after a match: a rematch, or another game."""
