"""Several people on one device: companions, the curtain between turns, and the race on a tablet."""
