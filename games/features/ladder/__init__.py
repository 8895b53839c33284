"""The ladder of bots: "Play bots", and the levels that a person has beaten in each game."""
