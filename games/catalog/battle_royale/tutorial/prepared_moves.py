"""The decks, and the turns that are skipped."""

DEAL = """chance:
    deck 0 1x4 2x2+shift 3x1 2x3 2x2 3x2 4x1 5x1 2x1+battle 1x2+explosion,
    deck 1 3x1 1x4 2x2 2x3 3x2 4x1 5x1 2x1+battle 1x2+explosion 2x2+shift,
    deck 2 4x1 1x4 2x2 2x3 3x1 3x2 5x1 2x1+battle 1x2+explosion 2x2+shift
"""

MIDDLE_GAME = """
    1: card 2x2, done; chance: roll shift; 1: shift a5;
    2: card 3x1, move a5 b5, done; chance: roll explosion, land 0 out, land 1 out;
    0: card 3x2, done; chance: roll shift; 0: shift e5;
    1: card 4x1, move e5 e4, done; chance: roll explosion, land 0 out, land 2 out;
    2: card 2x3, done; chance: roll explosion; 2: shift a1;
    0: card 4x1, done; chance: roll explosion, land 1 out, land 2 out;
    1: card 3x2, done; chance: roll explosion; 1: shift e1;
    2: card 3x2, move e1 c1, done; chance: roll explosion, land 0 out, land 1 out;
    0: card 3x1, done; chance: roll shift; 0: shift a2;
    1: card 2x3, move a2 b3, done; chance: roll explosion, land 0 out, land 2 out;
    2: card 1x4, done; chance: roll explosion; 2: shift e4;
    0: card 2x2, move e4 d3, done; chance: roll explosion, land 1 out, land 1 out, land 2 out;
    1: card 1x2+explosion, done, shift d1; chance: roll explosion, land 0 out, land 0 out,
        land 1 out, land 1 out, land 2 out;
    2: card 1x2+explosion, done, shift b5; chance: roll explosion, land 0 out, land 1 out,
        land 2 out, land 2 out, land 2 out;
    0: card 1x2+explosion, done; chance: deck 0 2x2+shift 1x4 3x2 1x2+explosion 3x1 2x2 4x1;
        0: shift c1; chance: roll explosion, land 0 out, land 0 out, land 2 out, land 2 out;
    1: card 2x2+shift, done; chance: deck 1 2x3 2x2+shift 3x2 1x2+explosion 4x1 3x1 2x2;
        1: shift b2; chance: roll explosion, land 0 out, land 1 out, land 2 out;
    2: card 2x2+shift, done; chance: deck 2 2x3 3x2 2x2+shift 4x1 1x4 1x2+explosion 3x1;
        2: shift a3; chance: roll explosion, land 0 out, land 1 out, land 2 out;
    0: card 2x2+shift, done, shift e3; chance: roll explosion, land 0 out, land 1 out, land 2 out;
    1: card 2x3, done; chance: roll shift; 1: shift d4;
    2: card 5x1, move d4 d3, done; chance: roll explosion, land 0 out, land 1 out;
    0: card 1x4, done; chance: roll shift; 0: shift c5;
    1: card 2x2+shift, move c5 c3, done, shift d2; chance: roll explosion;
    2: card 3x2, done; chance: roll explosion; 2: shift c5;
    0: card 2x3, move c5 c4, done; chance: roll explosion, land 2 out;
    1: card 3x2, done; chance: roll explosion; 1: shift c4;
    2: card 2x2+shift, move c4 c2, move c2 b3, done, shift d3; chance: roll explosion, land 0 out,
        land 0 out, land 1 out, land 2 out, land 2 out;
    0: card 1x2+explosion, move c4 c2, done, shift b3; chance: roll explosion, land 0 out,
        land 1 out, land 1 out, land 2 out, land 2 out;
    1: card 1x2+explosion, move c4 c2, done, shift c2; chance: roll explosion, land 0 c4,
        land 0 c4, land 1 out, land 1 out, land 2 out;
    2: card 4x1, move c3 c4, done; chance: roll shift; 2: shift c4;
"""
