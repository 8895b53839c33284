"""Chat at a table, with one room for the players and one for the spectators."""
