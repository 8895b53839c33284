"""The organiser's forms. The actions check what the fields mean together."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.text import TextField
from games.catalog import current_games
from games.features.announcements.chats import is_wanted
from games.features.announcements.models import Topic
from games.features.events.models import LONGEST_NAME, LONGEST_REASON, MOST_ROUNDS, Event, Seating
from games.features.events.numbers import can_be_rated, numbers_to_offer
from games.features.events.organising import USUAL_TURN_SECONDS
from games.features.events.overview import Table
from games.http.admin import switch
from games.http.forms import DAY, TURN_SECONDS, numbers_field
from games.matches.models import Speed
from games.matches.numbers import SITE
from games.matches.render.words import duration

ROUND_MINUTES = {Speed.LIVE: (15, 20, 30, 45, 60), Speed.ASYNC: (7 * 1440, 14 * 1440, 28 * 1440)}
DAYS_BETWEEN_ROUNDS = (3, 7, 14, 28)
# These are folded away, since most organisers leave them as they are.
RARER = {
    "turn_seconds",
    "round_minutes",
    "has_final",
    "allows_bots",
    "rated",
    "weekly",
    "announced",
}


def _number(label: Any, choices: Iterable[tuple[int | str, Any]]) -> forms.Field:
    listed = list(choices)
    return forms.TypedChoiceField(
        label=label,
        choices=listed,
        coerce=int,
        empty_value=None,
        required="" not in dict(listed),
        widget=forms.RadioSelect,
    )


def _tick(label: Any, help_text: Any = "") -> forms.Field:
    return forms.BooleanField(label=label, help_text=help_text, required=False)


def _games() -> list[tuple[str, str]]:
    return [(slug, game.name) for slug, game in current_games().items()]


class EventForm(forms.Form):
    """Makes an event from an unsaved one that has only its speed, or changes a saved one."""

    name = TextField(label=_("Name of the event"), max_length=LONGEST_NAME)
    games = forms.MultipleChoiceField(
        label=_("Games"),
        choices=_games,
        widget=forms.CheckboxSelectMultiple,
        help_text=_("Several games take turns, a round each."),
        error_messages={"required": _("Choose at least one game.")},
    )
    rounds = forms.IntegerField(label=_("Rounds"), min_value=1, max_value=MOST_ROUNDS)
    seating = forms.ChoiceField(
        label=_("Seating"),
        choices=Seating,
        widget=forms.RadioSelect,
        help_text=_("Mixed: meet as many people as possible. Swiss: meet those with like points."),
    )
    starts_at = forms.DateTimeField(
        label=_("Start (optional)"),
        required=False,
        widget=forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M"),
    )
    listed = switch(_("Who can join"), _("Anyone on this site"), _("Only by link"))
    plays = switch(_("You"), _("Play too"), _("Only organise"))
    has_final = _tick(
        _("End with a final"), _("In the last round, the best play for the top places.")
    )
    allows_bots = _tick(_("Bots fill empty seats"), _("Otherwise someone sits out, for 3 points."))
    rated = _tick(_("Rated"), _("A match is rated if everyone at its table has an account."))
    weekly = _tick(_("Repeat every week"), _("The nights add up to a season’s table."))
    announced = _tick(_("Tell the group’s chat, even if it is only by link"))

    def __init__(self, event: Event, organiser: User, posted: Any) -> None:
        super().__init__(posted)
        self.event, self.is_new = event, event._state.adding
        self._add_numbers(event)
        unused = {"weekly"} if event.is_league else {"days_between_rounds"}
        unused |= set() if self.is_new else {"games", "plays", "rated"}
        unused |= set() if is_wanted(Topic.EVENTS) else {"announced"}
        # Once a league has begun, its dates count from its first round.
        unused |= {"starts_at"} if event.round else set()
        for name in unused:
            del self.fields[name]
        self.initial = {name: getattr(event, name, True) for name in self.fields}
        self.initial |= {name: "" for name, value in self.initial.items() if value is None}
        self.rounds_ahead = [] if self.is_new else range(event.next_round, event.rounds + 1)
        for number in self.rounds_ahead:
            label, slug = gettext("Round %d") % number, event.game_of(number).slug
            self.fields[f"game_{number}"] = forms.ChoiceField(
                label=label, choices=_games, initial=slug
            )
        self._add_house_numbers(organiser)
        if "starts_at" in self.fields:
            self.fields[
                "starts_at"
            ].help_text = f"{gettext('Time zone')}: {timezone.get_current_timezone_name()}"
        self.order_fields(
            ["name", "games", "rounds", "table_size", "seating", "starts_at", "days_between_rounds"]
        )

    def _add_numbers(self, event: Event) -> None:
        """Each choice includes the event's own value, which the API may have set to anything."""

        def with_own(usual: Iterable[int], own: int | None) -> list[int]:
            return sorted({*usual, *filter(None, [own])})

        speed = Speed(event.speed)
        event.turn_seconds = event.turn_seconds or USUAL_TURN_SECONDS[speed]
        sizes = sorted({count for game in current_games().values() for count in game.seat_counts})
        turns = with_own(TURN_SECONDS[speed], event.turn_seconds)
        limits = with_own(ROUND_MINUTES[speed], event.round_minutes)
        days = with_own(DAYS_BETWEEN_ROUNDS, event.days_between_rounds)
        self.fields |= {
            "table_size": _number(_("Most players at a table"), ((n, n) for n in sizes)),
            "days_between_rounds": _number(
                _("Time between the starts of rounds"),
                [("", _("When the last table ends")), *((n, duration(n * DAY)) for n in days)],
            ),
            "turn_seconds": _number(_("Time for a turn"), ((n, duration(n)) for n in turns)),
            "round_minutes": _number(
                _("Time limit of a round"),
                [("", _("No limit")), *((n, duration(n * 60)) for n in limits)],
            ),
        }

    def _add_house_numbers(self, organiser: User) -> None:
        self.offers = {}
        for slug, game in current_games().items():
            offer = numbers_to_offer(self.event, game, organiser)
            if len(offer) > 1 or f"numbers-{slug}" in self.data:
                label, own = gettext("Numbers for %s") % game.name, self.event.numbers.get(slug)
                self.fields[f"numbers-{slug}"] = numbers_field(label, offer, own or SITE)
                self.offers[slug] = offer

    def clean(self) -> None:
        chosen = self.cleaned_data
        for slug in chosen.get("games", []) if chosen.get("rated") else []:
            key = chosen.get(f"numbers-{slug}")
            if key and not can_be_rated(self.offers[slug][key]):
                self.add_error(f"numbers-{slug}", _("A rated event needs the site’s numbers."))

    @property
    def usual_fields(self) -> list[forms.BoundField]:
        return [field for field in self if not (self.is_new and field.name in RARER)]

    @property
    def rarer_fields(self) -> list[forms.BoundField]:
        return [field for field in self if self.is_new and field.name in RARER]

    def settings(self) -> dict[str, Any]:
        chosen = dict(self.cleaned_data)
        if "starts_at" in self.changed_data or self.is_new:
            chosen["time_zone"] = timezone.get_current_timezone_name()
        else:
            chosen.pop("starts_at", None)
        keys = {slug: key for slug in self.offers if (key := chosen.pop(f"numbers-{slug}"))}
        chosen["numbers"] = self.event.numbers | keys
        picked = {number: chosen.pop(f"game_{number}") for number in self.rounds_ahead}
        if any(slug != self.event.game_of(number).slug for number, slug in picked.items()):
            every_round = range(1, self.event.rounds + 1)
            chosen["games"] = [picked.get(n, self.event.game_of(n).slug) for n in every_round]
        return chosen


class SwapForm(forms.Form):
    def __init__(self, names: dict[int, str], posted: Any) -> None:
        super().__init__(posted)
        choices = [("", "…"), *sorted(names.items(), key=lambda pair: pair[1].casefold())]
        gone = {"invalid_choice": _("The seating has changed. Look at it again.")}
        for name, label in (("one", _("One player")), ("other", _("Another player"))):
            self.fields[name] = forms.TypedChoiceField(
                label=label, choices=choices, coerce=int, error_messages=gone
            )


class CorrectionForm(forms.Form):
    def __init__(self, table: Table, posted: Any) -> None:
        super().__init__(posted)
        places = [(n, n) for n in range(1, len(table.players) + 1)]
        for seat, player in enumerate(table.players):
            self.fields[f"seat_{seat}"] = _number(player.name, places)
            self.initial[f"seat_{seat}"] = player.rank
        self.fields["reason"] = TextField(
            label=_("Reason, which everyone sees"), max_length=LONGEST_REASON
        )

    def ranks(self) -> list[int]:
        return [rank for name, rank in self.cleaned_data.items() if name != "reason"]
