"""A table on a TV, the room code that leads to it, and the score of an evening."""
