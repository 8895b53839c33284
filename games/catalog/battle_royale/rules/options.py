from games.engine.options import Choice, Option
from games.engine.text import gettext_noop

OFF_OR_ON = (Choice(False, gettext_noop("Off")), Choice(True, gettext_noop("On")))

OPTIONS = (
    Option(
        "layout",
        gettext_noop("Island"),
        (Choice("standard", gettext_noop("21 tiles")), Choice("full", gettext_noop("25 tiles"))),
    ),
    Option("special_cards", gettext_noop("Special cards"), OFF_OR_ON),
    Option("talents", gettext_noop("Talents"), OFF_OR_ON),
)
