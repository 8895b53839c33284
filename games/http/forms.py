"""The forms for a guest's name and for a table's settings."""

from typing import Any

from django import forms
from django.http import Http404
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from accounts.models import User
from accounts.names import LONGEST_NAME, clean_name
from accounts.text import TextField
from games.catalog import current_games
from games.engine.game import AnyGame
from games.matches.models import LONGEST_TABLE_NAME, Match, Speed
from games.matches.numbers import SITE, Numbers
from games.matches.render.words import duration
from games.matches.setup.numbers import numbers_of, numbers_on_offer, site_numbers
from games.matches.setup.opening import Setup

HOUR, DAY = 3600, 24 * 3600
TURN_SECONDS = {Speed.LIVE: (30, 60, 120, 300), Speed.ASYNC: (12 * HOUR, DAY, 3 * DAY, 7 * DAY)}
NO_CLOCK = 0
# This is no option's value, so it leaves the option to `Game.usual_options`.
IF_RATED = "if-rated"
# The choice of the numbers that a table has already.
OWN = "own"


class NameForm(forms.Form):
    """Asks a visitor or a guest for a name. Someone with an account has one."""

    def __init__(self, user: User | None, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if user is None or user.is_guest:
            self.fields["name"] = TextField(
                label=_("Your name"),
                initial=user.name if user else "",
                error_messages={"required": _("Type a name, so that the others know who you are.")},
            )
            self.fields["name"].widget.attrs.update(maxlength=LONGEST_NAME, autocomplete="nickname")

    def clean_name(self) -> str:
        return clean_name(self.cleaned_data["name"])


class TableForm(NameForm):
    """The fields are built from the game's seat counts and options."""

    def __init__(
        self, game: AnyGame, speed: Speed, user: User | None, *args: Any, numbers: str = ""
    ) -> None:
        """`numbers` is the id of a set to start from."""
        super().__init__(user, *args)
        self.game, self.speed, self.user = game, speed, user
        usual = game.over_days_options if speed == Speed.ASYNC else {}
        defaults = game.checked_options(game.seat_counts[0], usual)
        self.fields["seats"] = _one_of(_("Seats"), [(n, str(n)) for n in game.seat_counts])
        may_be_rated = bool(user and not user.is_guest)
        for option in game.options:
            if option.goes_with or (speed == Speed.ASYNC and option.name in game.live_only_options):
                continue
            choices = [(choice.spelling, gettext(choice.label)) for choice in option.choices]
            initial = str(defaults[option.name]).lower()
            if may_be_rated and option.name in game.contest_options:
                choices, initial = [(IF_RATED, gettext("On if rated")), *choices], IF_RATED
            field = self.fields[option.name] = _one_of(gettext(option.label), choices, initial)
            field.help_text = gettext(option.explanation) if option.explanation else ""
        self.offer = self.numbers_to_offer(self.data.get("numbers") or numbers)
        self.usual_numbers = next(key for key in (numbers, OWN, SITE) if key in self.offer)
        if len(self.offer) > 1 or "numbers" in self.data:
            self.fields["numbers"] = numbers_field(_("Numbers"), self.offer, self.usual_numbers)
        times = _turn_times(speed)
        self.fields["turn_seconds"] = _one_of(_("Time for a turn"), times, TURN_SECONDS[speed][2])
        if game.is_race(defaults):
            hints = [("off", _("Off")), ("on", _("On, for children"))]
            self.fields["hints"] = _one_of(_("Point out playable cards"), hints)
        self.fields["audience"] = _one_of(
            _("Who can join"),
            [("private", _("Only by link")), ("listed", _("Anyone in the lobby"))],
        )
        if may_be_rated:
            self.fields["stakes"] = _one_of(
                _("Rating"), [("rated", _("Rated")), ("casual", _("Just for fun"))]
            )
            self.fields["stakes"].required = False
        self.fields["role"] = _one_of(
            _("You"), [("player", _("Take a seat")), ("host", _("Only host and watch"))]
        )

    def numbers_to_offer(self, asked: str) -> dict[str, Numbers]:
        return numbers_on_offer(self.game, self.user, asked)

    def clean(self) -> None:
        chosen = self.cleaned_data
        endless = self.speed == Speed.ASYNC and chosen.get("turn_seconds") == str(NO_CLOCK)
        if endless and chosen.get("audience") == "listed":
            self.add_error("turn_seconds", _("A table for anyone in the lobby needs a clock."))

    def setup(self) -> Setup:
        return self.setup_from(self.cleaned_data)

    def setup_from(self, chosen: dict[str, Any]) -> Setup:
        return Setup(
            game=self.game.slug,
            seats=int(chosen["seats"]),
            options={
                option.name: choice.value
                for option in self.game.options
                for choice in option.choices
                if choice.spelling == chosen.get(option.goes_with or option.name)
            },
            numbers=self._numbers_from(chosen),
            speed=self.speed,
            starts_when_full=self.speed == Speed.ASYNC,
            turn_seconds=int(chosen["turn_seconds"]) or None,
            highlights_playable=chosen.get("hints") == "on",
            listed=chosen["audience"] == "listed",
            rated=chosen.get("stakes") == "rated",
        )

    def _numbers_from(self, chosen: dict[str, Any]) -> Numbers:
        """Whoever may not name a table in the lobby can't put a set's name there either."""
        numbers = self.offer[chosen.get("numbers") or self.usual_numbers]
        may_name = self.user is not None and not (self.user.is_guest or self.user.is_muted)
        if may_name or chosen["audience"] != "listed":
            return numbers
        return (
            numbers
            if numbers.set_id == site_numbers(self.game).set_id
            else replace(numbers, name="")
        )


class TableSettingsForm(TableForm):
    """The same choices for a table that is open already, which can also get a name."""

    def __init__(self, game: AnyGame, speed: Speed, match: Match, *args: Any) -> None:
        self.own_numbers = numbers_of(match)
        super().__init__(game, speed, match.host, *args)
        self.fields.pop("name", None)
        del self.fields["role"]
        self.fields["table_name"] = TextField(
            label=_("Name of the table"), required=False, max_length=LONGEST_TABLE_NAME
        )
        self.order_fields(["table_name"])
        self.initial = {
            "table_name": match.name,
            "seats": match.seat_count,
            "hints": "on" if match.highlights_playable else "off",
            "audience": "listed" if match.listed else "private",
            "stakes": "rated" if match.wants_rating else "casual",
        }
        if speed == match.speed:
            options = {name: str(value).lower() for name, value in match.options.items()}
            self.initial = {**self.initial, **options}
            self._start_from_clock(match)

    def numbers_to_offer(self, asked: str) -> dict[str, Numbers]:
        """The table's own numbers stay on offer, whatever has become of their set."""
        own, offer = self.own_numbers, super().numbers_to_offer(asked)
        others = {key: one for key, one in offer.items() if one != own}
        return {OWN: own, **others}

    def clean_table_name(self) -> str:
        return " ".join(self.cleaned_data["table_name"].split())

    def _start_from_clock(self, match: Match) -> None:
        if self.game.is_race(match.options):
            return
        field, seconds = self.fields["turn_seconds"], match.turn_seconds or NO_CLOCK
        assert isinstance(field, forms.ChoiceField)
        field.initial = seconds
        # The API allows any time, and saving another setting must not change it.
        if not field.valid_value(str(seconds)):
            field.choices = [(seconds, duration(seconds)), *_turn_times(self.speed)]


def numbers_field(label: Any, offer: dict[str, Numbers], initial: str) -> forms.Field:
    site = site_numbers(offer[initial].game)
    return forms.ChoiceField(
        label=label,
        choices=[(key, numbers.title) for key, numbers in offer.items()],
        initial=initial,
        required=False,
        widget=forms.RadioSelect,
        help_text=format_html(gettext("Only a match with “{name}” can be rated."), name=site.title),
        error_messages={"invalid_choice": _("Those numbers are no longer on offer. Choose again.")},
    )


def _turn_times(speed: Speed) -> list[tuple[int, Any]]:
    return [*((s, duration(s)) for s in TURN_SECONDS[speed]), (NO_CLOCK, _("No clock"))]


def _one_of(label: Any, choices: list[tuple[Any, Any]], initial: object = None) -> forms.Field:
    return forms.ChoiceField(
        label=label, choices=choices, initial=initial or choices[0][0], widget=forms.RadioSelect
    )


def game_or_404(slug: str) -> AnyGame:
    if game := current_games().get(slug):
        return game
    raise Http404
