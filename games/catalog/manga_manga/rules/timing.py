"""The site's timings, in seconds. No record depends on them, so they can be tuned freely."""

RESULT_ON_SCREEN = 3.0
GO_AT_THE_DISCS = 15.0
LOOK_AT_THE_HAND = 4.0
FLIP_WHEN_STUCK = 1.2
FLIP_WHEN_OVERLOOKED = 6.0
ROUND_TIME = 120.0
LOCK_OUT = 1.0
FORCED_PLAY = 1.2
