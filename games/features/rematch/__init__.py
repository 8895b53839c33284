"""Opening a new table with the same players and settings after a match."""
