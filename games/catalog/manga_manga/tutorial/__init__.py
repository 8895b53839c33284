from games.catalog.manga_manga.tutorial.prepared_moves import DEAL, MIDDLE_ROUNDS, SECOND_DEAL
from games.catalog.manga_manga.tutorial.tips import TIPS
from games.engine.text import gettext_noop
from games.engine.tutorial import Step, TutorialScript

STEPS = (
    Step(
        gettext_noop("Get rid of your cards"),
        gettext_noop(
            "Everyone plays at once, and the first empty hand wins the round. "
            "For now, the bots wait for you."
        ),
        gettext_noop("Look at your six cards, then go on."),
        "clock: flip",
        gate="next",
    ),
    Step(
        gettext_noop("The shield calls"),
        gettext_noop(
            "The small shield on the pile’s top card calls the next warrior. This one is red."
        ),
        gettext_noop("Tap your red warrior."),
        "0: play red/blue",
    ),
    Step(
        gettext_noop("Never twice in a row"),
        gettext_noop(
            "Your card calls blue, and you hold a blue warrior. But someone else must play first."
        ),
        gettext_noop("See who plays."),
        "1: play blue/green",
        gate="next",
    ),
    Step(
        gettext_noop("You are back in"),
        gettext_noop("A rival has played, so you may play again. Green is wanted."),
        gettext_noop("Tap the green warrior with the purple shield."),
        "0: play green/purple",
    ),
    Step(
        gettext_noop("Nobody can play"),
        gettext_noop(
            "Nobody has a purple warrior. Whenever the fight is stuck, a new card is flipped."
        ),
        gettext_noop("Watch the pile."),
        "clock: flip; 2: play yellow/purple",
        gate="next",
    ),
    Step(
        gettext_noop("The dragon always fits"),
        gettext_noop(
            "You have no purple warrior, but a dragon goes on any card. You choose whom it calls."
        ),
        gettext_noop("Tap your dragon, then the blue warrior."),
        "0: play dragon blue; 1: play blue/orange",
    ),
    Step(
        gettext_noop("Three cards to go"),
        gettext_noop("Keep your eyes on the wanted warrior. It changes with every card."),
        gettext_noop("Play each of your cards when it is called."),
        """0: play orange/red; 2: play red/blue; 0: play blue/yellow; 1: play yellow/green;
        0: play green/orange;"""
        + SECOND_DEAL,
    ),
    Step(
        gettext_noop("You won the round"),
        gettext_noop(
            "Your victory disc hides one or two swords. "
            "The loser with the most cards gets a consolation disc."
        ),
        gettext_noop("On to the last round."),
        MIDDLE_ROUNDS,
        gate="skip",
    ),
    Step(
        gettext_noop("Seven rounds later…"),
        gettext_noop("Lost rounds brought you consolation discs. Use them before a fight."),
        gettext_noop("Tap the marked card, then Discard."),
        "0: disc discard green/purple",
    ),
    Step(
        gettext_noop("Swap cards"),
        gettext_noop("This disc trades up to three of your cards for new ones."),
        gettext_noop("Tap both purple warriors, then Swap."),
        "0: disc swap purple/orange purple/yellow",
    ),
    Step(
        gettext_noop("Banish dragons"),
        gettext_noop("This one makes everyone else trade their dragons for new cards."),
        gettext_noop("Press Banish."),
        "0: disc banish",
    ),
    Step(
        gettext_noop("Keep the sword"),
        gettext_noop("Your last disc is a sword. It is never played, and counts at the end."),
        gettext_noop("Press Done to keep it."),
        "0: done; 1: done; 2: done",
    ),
    Step(
        gettext_noop("Now for real!"),
        gettext_noop(
            "This time the bots race you, and the quickest card counts. Your lead is safe."
        ),
        gettext_noop("Tap a card as soon as it lights up."),
        gate="next",
    ),
)

TUTORIAL = TutorialScript(
    seats=3,
    options={"rounds": 9},
    deal=DEAL,
    steps=STEPS,
    tips=TIPS,
    farewell=gettext_noop(
        "At the end all discs are turned over, and the most swords win, not the most discs. "
        "Three of your victory discs had two swords each."
    ),
)
