from random import SystemRandom

# Seat draws, ties and bots must not draw on the match's secret.
lots = SystemRandom()
