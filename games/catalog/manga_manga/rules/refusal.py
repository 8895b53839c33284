from games.engine.errors import Reason
from games.engine.text import gettext_noop


class Refusal(Reason):
    WRONG_COLOUR = gettext_noop("That warrior is not of the wanted colour.")
    BARRED = gettext_noop("You laid the last card, so someone else must play first.")
    NOT_IN_HAND = gettext_noop("You don’t hold that card.")
    NAME_A_COLOUR = gettext_noop("A dragon must name the next colour.")
    NO_FIGHT_YET = gettext_noop("The fight has not begun.")
    NOT_FIGHTING = gettext_noop("You are not in this fight.")
    NO_DRAWING = gettext_noop("You may draw only under the two-player rules.")
    HAND_LIMIT = gettext_noop("A hand holds at most 10 cards.")
    DISC_NOT_HELD = gettext_noop("You don’t hold that disc.")
    TOO_LATE_FOR_DISCS = gettext_noop("Discs are played before the fight.")
    SWAP_ORDER = gettext_noop("Name the cards to swap in alphabetical order.")
    MUST_PLAY = gettext_noop("No card is flipped while someone has to play.")
    NO_TIME_LIMIT = gettext_noop("A round that is played in turns has no time limit.")
    WRONG_STACK = gettext_noop("That stack is not to be shuffled now.")
    WRONG_PIECES = gettext_noop("A shuffle must list exactly the pieces that are shuffled.")
