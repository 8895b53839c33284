"""Today's deal: one try a day at the same match for everybody."""
