from games.catalog.battle_royale.tutorial.prepared_moves import DEAL, MIDDLE_GAME
from games.catalog.battle_royale.tutorial.tips import TIPS
from games.engine.text import gettext_noop
from games.engine.tutorial import Step, TutorialScript

STEPS = (
    Step(
        gettext_noop("You lead the koalas"),
        gettext_noop(
            "Outlast the other armies. "
            "Each turn starts with a card: 1×4 moves 1 warrior up to 4 steps."
        ),
        gettext_noop("Tap the 1×4 card."),
        "0: card 1x4",
    ),
    Step(
        gettext_noop("Try a move"),
        gettext_noop(
            "Warriors walk from tile to tile, never diagonally. Until you press Done, you can undo."
        ),
        gettext_noop("Tap the start of the pink arrow, then its tip."),
        gate="undo",
        trial="move a1 a3",
    ),
    Step(
        gettext_noop("Around the hole"),
        gettext_noop("Nobody can cross a hole, so this short trip takes all 4 steps."),
        gettext_noop("Move the same koala along the new arrow."),
        "0: move a1 c1",
    ),
    Step(
        gettext_noop("The die of doom"),
        gettext_noop(
            "After your moves the die is rolled. It brings a battle, a shift or an explosion."
        ),
        gettext_noop("Press Done."),
        "0: done; chance: roll battle",
    ),
    Step(
        gettext_noop("Battle!"),
        gettext_noop(
            "On every tile, the largest army captures one warrior as booty. "
            "You have two koalas here."
        ),
        gettext_noop("Capture the ninja."),
        """0: capture c1 1;
        1: card 3x1, move d2 d1, done; chance: roll shift; 1: shift a5;
        2: card 4x1, move d2 d1, done; chance: roll shift; 2: shift e4""",
    ),
    Step(
        gettext_noop("A full tile"),
        gettext_noop(
            "A tile holds five warriors. Step onto a full one, and you push somebody off it."
        ),
        gettext_noop("Play the marked card, then move along the arrow."),
        "0: card 2x2+shift, move d2 d1 s",
    ),
    Step(
        gettext_noop("Into the sea"),
        gettext_noop(
            "A pushed warrior goes one tile on. A rival who falls into the sea is your booty."
        ),
        gettext_noop("Push a robot."),
        "0: push 2",
    ),
    Step(
        gettext_noop("A second warrior"),
        gettext_noop(
            "This card moves two warriors. Get this koala away: its tile is about to blow up."
        ),
        gettext_noop("Move along the arrow, then press Done."),
        "0: move b4 c3, done",
    ),
    Step(
        gettext_noop("An extra action"),
        gettext_noop(
            "Your card adds a shift: you move the red eliminator. "
            "The next explosion launches its tile."
        ),
        gettext_noop("Tap the marked tile."),
        "0: shift b4; chance: roll choice",
    ),
    Step(
        gettext_noop("Your choice"),
        gettext_noop(
            "One side of the die lets you choose the doom. Only rivals stand on the eliminator now."
        ),
        gettext_noop("Choose the explosion."),
        "0: choose explosion; chance: land 1 out, land 2 b5",
    ),
    Step(
        gettext_noop("Boom!"),
        gettext_noop(
            "The tile is gone. "
            "Each warrior on it lands nearby or is lost, and so the island shrinks."
        ),
        gettext_noop("Now see how a match ends."),
        MIDDLE_GAME,
        gate="skip",
    ),
    Step(
        gettext_noop("Many explosions later…"),
        gettext_noop(
            "Two tiles are left. The one with the flag is safe from battles and explosions."
        ),
        gettext_noop("Play the marked card, move one koala to the flag, and press Done."),
        "0: card 2x1+battle, move c4 c3, done",
    ),
    Step(
        gettext_noop("The robots are out"),
        gettext_noop(
            "Your card’s battle took their last warrior. "
            "When only the flag is left, its largest army wins."
        ),
        gettext_noop("Choose the explosion."),
        "0: capture c4 2; chance: roll choice; 0: choose explosion; chance: land 0 out, land 0 out",
    ),
)

TUTORIAL = TutorialScript(
    seats=3,
    options={},
    deal=DEAL,
    steps=STEPS,
    tips=TIPS,
    farewell=gettext_noop(
        "Only the flag was left, and you had the most warriors on it. "
        "You also win as the last army standing. Booty breaks a tie."
    ),
)
