"""Hints, which show a player what the `strong` bot would do in their seat."""
