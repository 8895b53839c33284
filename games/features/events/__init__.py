"""Events: a club night or a league, with rounds, seating and standings."""
