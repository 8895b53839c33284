"""Seating a round and beginning its matches."""

from datetime import timedelta
from random import Random

import msgspec
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.conduct.blocks import blocks_among
from accounts.models import User, is_in_future
from games.engine.chance import system_random
from games.engine.game import AnyGame
from games.features.events import news
from games.features.events.editing import edit_event, require_not_over, require_organiser
from games.features.events.models import FEWEST_PLAYERS, Event, Fixture, Participant, Seating, Stage
from games.features.events.numbers import numbers_for
from games.features.events.overview import overview_of
from games.features.events.seating import Round, Sizes, seat_round
from games.matches.models import Match
from games.matches.numbers import Numbers
from games.matches.play.lifecycle import begin
from games.matches.refusals import Conflict, Forbidden, Invalid
from games.matches.setup.admission import require_new_matches
from games.matches.setup.seating import DEFAULT_BOT, seat_bot
from games.matches.store.editing import store
from games.matches.store.loaded_match import LoadedMatch

ON_DATE = timedelta(hours=12)


def start_round(event_id: str, organiser: User | None, number: int | None = None) -> None:
    """Begin the next round, for an organiser or for the schedule.

    `number` is the round that was meant. If that has begun already, nothing happens.
    """
    seen = Event.objects.get(pk=event_id)
    if organiser:
        require_organiser(seen, organiser)
        if organiser.is_suspended:
            raise Forbidden(_("You are suspended, and can’t start new matches."))
    if number is not None and number <= seen.round:
        return
    require_new_matches()
    # The search takes a moment, during which a lock would hold up every table on SQLite.
    seating = next_seating(seen)
    with edit_event(event_id) as event:
        if number is not None and number <= event.round:
            return
        _begin(event, seating if event.revision == seen.revision else next_seating(event))


def draft_seating(event_id: str, organiser: User) -> None:
    """Seat the next round without beginning it. It holds until someone joins or leaves."""
    seen = Event.objects.get(pk=event_id)
    require_organiser(seen, organiser)
    seating = next_seating(seen)
    with edit_event(event_id) as event:
        event.draft = msgspec.to_builtins(
            seating if event.revision == seen.revision else next_seating(event)
        )


def swap(event_id: str, organiser: User, one: int, other: int) -> None:
    with edit_event(event_id) as event:
        require_organiser(event, organiser)
        draft = draft_of(event)
        if draft is None or not {one, other} <= draft.people:
            raise Conflict(_("The seating has changed. Look at it again."))
        if one == other:
            raise Invalid(_("Choose two people to swap."))
        for places in [*draft.tables, draft.byes]:
            places[:] = [{one: other, other: one}.get(person, person) for person in places]
        event.draft = msgspec.to_builtins(draft)


def draft_of(event: Event) -> Round | None:
    draft = msgspec.convert(event.draft, Round | None)
    return draft if draft and draft.people == set(_present(event)) else None


def next_seating(event: Event) -> Round:
    require_not_over(event)
    if event.round_began_at:
        raise Conflict(_("A match of this round is still in play."))
    if draft := draft_of(event):
        return draft
    present = _present(event)
    sizes = [sizes_of(event, event.game_of(n)) for n in range(event.next_round, event.rounds + 1)]
    if len(present) < (needed := players_needed(event)):
        raise Conflict(_("A round needs at least %d players.") % needed)
    standings = overview_of(event).standings
    points = {
        line.participant.pk: line.points for line in standings if line.participant.pk in present
    }
    person_of = {one.user_id: person for person, one in present.items() if one.user_id}
    return seat_round(
        points,
        sizes,
        _earlier_rounds(event),
        # Asking the system for each of the search's numbers would double its time.
        Random(system_random.getrandbits(128)),
        swiss=event.seating == Seating.SWISS,
        bots=event.allows_bots,
        final=event.is_final(event.next_round),
        apart=[(person_of[one], person_of[other]) for one, other in blocks_among(person_of)],
    )


def players_needed(event: Event) -> int:
    return FEWEST_PLAYERS if event.allows_bots else min(event.game_of(event.next_round).seat_counts)


def sizes_of(event: Event, game: AnyGame) -> Sizes:
    return Sizes(min(game.seat_counts), min(event.table_size, max(game.seat_counts)))


def _present(event: Event) -> dict[int, Participant]:
    """Someone who is suspended sits out for as long as that lasts."""
    joined = event.participants.filter(withdrawn=False).select_related("user")
    return {one.pk: one for one in joined if one.user and not one.user.is_suspended}


def _earlier_rounds(event: Event) -> list[Round]:
    rounds = [Round([], []) for _number in range(event.round)]
    for fixture in event.fixtures.filter(round__lte=event.round):
        if fixture.match_id:
            rounds[fixture.round - 1].tables.append(fixture.people)
        else:
            rounds[fixture.round - 1].byes.extend(fixture.people)
    return rounds


def _begin(event: Event, seating: Round) -> None:
    now, everyone = timezone.now(), event.participants.select_related("user").in_bulk()
    if event.round == 0 and event.is_league:
        # The later rounds' dates count from this one, unless it keeps to the date that was set.
        is_on_date = event.starts_at and abs(now - event.starts_at) < ON_DATE
        event.starts_at = event.starts_at if is_on_date else now
    event.status, event.round, event.draft = Stage.PLAYING, event.next_round, None
    event.round_began_at = event.active_at = now
    numbers = numbers_for(event, event.game_of(event.round))
    fixtures = [
        Fixture(people=table, match=_begin_match(event, numbers, [everyone[one] for one in table]))
        for table in seating.tables
    ]
    fixtures[0].is_final = event.is_final(event.round)
    fixtures += [Fixture(people=[person]) for person in seating.byes]
    for number, fixture in enumerate(fixtures, 1):
        fixture.event, fixture.round, fixture.number = event, event.round, number
    Fixture.objects.bulk_create(fixtures)
    news.tell_of_round(event)


def _begin_match(event: Event, numbers: Numbers, people: list[Participant]) -> Match:
    """The match has no host, so an organiser who isn't seated sees it as any spectator does."""
    game = event.game_of(event.round)
    seats = max(len(people), min(game.seat_counts))
    usual = game.usual_options(over_days=event.is_league, contest=True)
    options = game.checked_options(seats, {**usual, **dict(numbers.values)})
    users = [one.user for one in people if one.user]
    match = Match(
        game=game.slug,
        rules=game.version,
        options=options,
        set_id=numbers.set_id,
        set_name=numbers.name,
        seat_count=seats,
        speed=event.speed,
        turn_seconds=None if game.is_race(options) else event.turn_seconds,
        wants_rating=event.rated and not any(is_in_future(user.unrated_until) for user in users),
        seats_arranged=True,
        in_event=True,
    )
    loaded = LoadedMatch(match, [])
    for one, user in zip(people, users, strict=True):
        loaded.add_seat(is_program=one.is_program).give_to(user)
    while not loaded.is_full:
        seat_bot(loaded, DEFAULT_BOT)
    begin(loaded)
    store(loaded)
    news.call_to_table(event, match, people)
    return match
