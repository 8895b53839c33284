"""What a result adds to the scores: the turning point, and an offer to a guest."""
