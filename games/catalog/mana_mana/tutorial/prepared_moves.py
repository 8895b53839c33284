"""The deck, and the rounds that are skipped."""

DEAL = """chance: deck
    red blue yellow green purple red blue red red blue green blue blue yellow orange green
    yellow orange yellow yellow purple blue green green purple purple purple green orange yellow
    yellow orange yellow red green blue orange orange blue red red orange purple blue purple
    yellow green red orange yellow orange green yellow green red blue blue green red purple
    purple red purple orange purple orange orange red purple blue green yellow
"""

MIDDLE_GAME = """
    0: take yellow 1; 1: take purple 1; 2: take green 1;
    0: take yellow 1; 1: take purple 1; 2: take green 1;
    0: take orange 1; 1: take purple 1; 2: take orange 1;
    0: take blue 1; 1: take yellow 1; 2: take purple 1;
    0: take yellow 1; 1: take yellow 1; 2: take green 1;
    0: take purple 1; 1: take green 1; 2: lay green 5 2;
    0: take green 1; 1: lay green 1 2; 2: take red 1;
    0: take yellow 1; 1: take orange 1; 2: take orange 1;
    0: take blue 1; 1: take orange 1; 2: take orange 1;
    0: take orange 1; 1: take red 1; 2: take purple 1;
    0: lay blue 1 1; 1: lay yellow 4 1; 2: take purple 1;
    0: take yellow 1; 1: take green 1; 2: take orange 1;
    0: lay yellow 5 0; 1: take red 1; 2: take red 1;
    0: take blue 1; 1: take green 1; 2: take blue 1;
    0: take yellow 1; 1: take red 1; 2: lay red 2 0;
    0: take blue 1; 1: lay red 2 0; 2: take orange 1;
    0: take yellow 1; 1: take red 1; 2: take purple 1;
"""
