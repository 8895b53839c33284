from games.catalog.mana_mana.tutorial.prepared_moves import DEAL, MIDDLE_GAME
from games.catalog.mana_mana.tutorial.tips import TIPS
from games.engine.text import gettext_noop
from games.engine.tutorial import Step, TutorialScript

STEPS = (
    Step(
        gettext_noop("One card is free"),
        gettext_noop(
            "Whoever has the most Mana at the end wins. On your turn, take cards or lay them."
        ),
        gettext_noop("Tap the red card, then your hand."),
        "0: take red 1; 1: take blue 1; 2: take red 1",
    ),
    Step(
        gettext_noop("Collect a colour"),
        gettext_noop("The display is always refilled to five cards, and here is another red one."),
        gettext_noop("Take one red card."),
        "0: take red 1; 1: take blue 1; 2: take red 1",
    ),
    Step(
        gettext_noop("Start a row"),
        gettext_noop("A row pays at once: 2 cards pay 1 Mana, and 6 cards pay 6."),
        gettext_noop("Tap both red cards in your hand, then the marked place."),
        "0: lay red 2 0; 1: take blue 1; 2: take green 1",
    ),
    Step(
        gettext_noop("Pay for more"),
        gettext_noop(
            "You may take several cards of one colour. Each after the first costs 1 Mana."
        ),
        gettext_noop("Tap both blue cards, then your hand."),
        "0: take blue 2; 1: lay blue 3 1; 2: lay red 2 2",
    ),
    Step(
        gettext_noop("Add to a rival’s row"),
        gettext_noop("You are paid for the row’s whole new length: 5 cards pay 4 Mana."),
        gettext_noop("Tap both your blue cards, then the blue row."),
        "0: lay blue 2 1; 1: take yellow 2; 2: take green 1",
    ),
    Step(
        gettext_noop("That paid 4 Mana"),
        gettext_noop(
            "Taking and laying is all there is to a turn, so we play the next rounds for you."
        ),
        gettext_noop("Now see how a match ends."),
        MIDDLE_GAME,
        gate="skip",
    ),
    Step(
        gettext_noop("Many rounds later…"),
        gettext_noop(
            "A hand holds at most 10 cards. You have 9, so you can’t take both green ones."
        ),
        gettext_noop("Take just one green card."),
        "0: take green 1; 1: take purple 1; 2: lay orange 5 2",
    ),
    Step(
        gettext_noop("Never your own row"),
        gettext_noop("You have a yellow row, but you can never add to a row of your own."),
        gettext_noop("Lay one yellow card on your rival’s yellow row."),
        "0: lay yellow 1 1; 1: lay purple 4 1; 2: lay purple 2 1",
    ),
    Step(
        gettext_noop("Close a row"),
        gettext_noop("The sixth card pays 6 Mana and closes the row. Nobody can add to it again."),
        gettext_noop("Lay one orange card on the orange row."),
        "0: lay orange 1 2; 1: take green 1; 2: take blue 1",
    ),
    Step(
        gettext_noop("The sideways cards"),
        gettext_noop(
            "Once a sideways card of the deck turns up, this round and one more are played."
        ),
        gettext_noop("Take both purple cards to turn one up."),
        "0: take purple 2; 1: take orange 1; 2: take purple 1",
    ),
    Step(
        gettext_noop("Your last turn"),
        gettext_noop(
            "At the end your own rows pay again, and cards in your hand are worth nothing."
        ),
        gettext_noop("Start a row with your three purple cards."),
        "0: lay purple 3 0; 1: lay red 2 2; 2: lay purple 3 0",
    ),
)

TUTORIAL = TutorialScript(
    seats=3,
    options={},
    deal=DEAL,
    steps=STEPS,
    tips=TIPS,
    farewell=gettext_noop(
        "Your score is your Mana, plus what each of your own rows pays once more. "
        "So the rival who filled your purple row did you a favour."
    ),
)
