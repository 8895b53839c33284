from games.engine.errors import Reason
from games.engine.text import gettext_noop


class Refusal(Reason):
    NOT_ON_DISPLAY = gettext_noop("The display doesn’t hold that many cards of that colour.")
    CANNOT_PAY = gettext_noop("Each card after the first costs 1 Mana, and you have too little.")
    HAND_LIMIT = gettext_noop("A hand holds at most 10 cards.")
    NOT_IN_HAND = gettext_noop("You don’t hold that many cards of that colour.")
    NO_SUCH_SEAT = gettext_noop("There is no such seat at this table.")
    OWN_ROW = gettext_noop("You can never add to your own row.")
    NO_SUCH_ROW = gettext_noop("You can’t start a row at another seat.")
    ROW_CLOSED = gettext_noop("That row has six cards and is closed.")
    ROW_TOO_LONG = gettext_noop("A row holds at most six cards.")
    MUST_MOVE = gettext_noop("You may pass only when you have no other move.")
    WRONG_DECK = gettext_noop("The deck has 72 cards, 12 of each colour.")
