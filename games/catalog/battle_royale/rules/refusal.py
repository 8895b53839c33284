from games.engine.errors import Reason
from games.engine.text import gettext_noop


class Refusal(Reason):
    NOT_NOW = gettext_noop("That can’t be done at this point of the turn.")
    NOT_IN_HAND = gettext_noop("You don’t hold that card.")
    NO_MOVES_LEFT = gettext_noop("Your card moves no more warriors.")
    ONLY_YOUR_OWN = gettext_noop("This card moves only your own warriors.")
    ONLY_OTHERS = gettext_noop("This card moves other armies’ warriors, and not your own.")
    NO_SUCH_WARRIOR = gettext_noop("That army has no warrior on that tile.")
    ALREADY_MOVED = gettext_noop("No warrior moves twice in a turn.")
    HOLE = gettext_noop("There is no tile there, only sea.")
    OUT_OF_REACH = gettext_noop("Your card doesn’t take a warrior to that tile.")
    DIRECTION_NEEDED = gettext_noop("That tile is full, so say which way you push.")
    NOT_FULL = gettext_noop("You push only on a full tile.")
    WRONG_DIRECTION = gettext_noop("A push follows the last step, and no path ends that way.")
    WRONG_TILE = gettext_noop("The battle is on another tile now.")
    NOT_A_LOSER = gettext_noop("You capture only from an army that lost on this tile.")
    UNDER_THE_FLAG = gettext_noop("The eliminator can’t go under the flag.")
    MUST_SHIFT = gettext_noop("The eliminator must go to another tile.")
    WRONG_WARRIOR = gettext_noop("Launched warriors land in the order of the seats.")
    WRONG_LANDING = gettext_noop("A warrior lands on one of the nearest tiles that have room.")
    NO_SUCH_FACE = gettext_noop("This table’s die has no such face.")
    WRONG_DECK = gettext_noop("A seat’s new deck is made of exactly its own discards.")
    WRONG_TALENTS = gettext_noop("Each seat gets one talent, and no two the same.")
