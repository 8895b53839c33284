"""Matches of Battle Royale that are worked out beforehand, and then played by touch."""

from itertools import count
from random import Random

from msgspec import Struct

from games.catalog import bots, find_game
from games.catalog.battle_royale.rules.notation import Shift, Walk, parse
from games.catalog.battle_royale.rules.state import State
from games.engine.chance import Chance
from games.engine.game import CHANCE
from tests.browser.people import in_a_match, tap

GAME = find_game("battle-royale")


class Decision(Struct):
    seat: int
    move: str
    before: State

    def is_push(self):
        return self.move.startswith("push")

    def is_command(self):
        return self.move.startswith("command")

    def is_aside(self):
        return self.seat != self.before.mover

    def follows_an_explosion(self):
        return any(deed.kind == "land" for deed in self.before.recent)


def secret_of(seed):
    return Random(seed).randbytes(32)


def rehearse(seed, seats, steps=1, **options):
    """The decisions that people make in a whole match, with so many steps a turn, and its end."""
    state = GAME.start(seats, GAME.checked_options(seats, options))
    random, decisions, draws, walked = Random(seed), [], 0, 0
    while not GAME.turn(state).over:
        actor = state.actor
        if actor == CHANCE:
            move, draws = GAME.draw(state, Chance(secret_of(seed), draws)), draws + 1
        elif not (move := GAME.forced(view := GAME.view(state, actor))):
            tired = state.phase == "move" and walked >= steps
            move = "done" if tired else bots.choose(GAME, "normal", view, random)
            walked = 0 if state.phase == "card" else walked + isinstance(parse(move), Walk)
            decisions.append(Decision(actor, move, state))
        state = GAME.apply(state, actor, move)
    return decisions, state


def rehearse_until(wanted, seats, first_seed=0, **options):
    """The seed, decisions and end of the first match that has a decision of each wanted kind."""
    matches = ((seed, *rehearse(seed, seats, **options)) for seed in count(first_seed))
    return next(match for match in matches if all(any(map(kind, match[1])) for kind in wanted))


def seed_that_deals(card):
    """A seed with which the first of two seats starts with this card."""
    state = GAME.start(2, GAME.checked_options(2, {}))
    decks = ((seed, GAME.draw(state, Chance(secret_of(seed), 0))) for seed in count())
    return next(seed for seed, deck in decks if deck.split()[2] == card)


def hosted(site, new_page, seed, seats, *switched_on, **options):
    """The host's page at a table whose chance is that of the rehearsal."""
    host = new_page(f"{site.url}/games/{GAME.slug}/new/", **options)
    host.get_by_label("Your name").fill("Ann")
    host.locator(f'[name="seats"][value="{seats}"]').check()
    for name in switched_on:
        host.get_by_role("group", name=name).get_by_label("On").check()
    host.get_by_role("button", name="Open the table").tap()
    host.wait_for_selector("[data-inside]")
    match_id = host.url.split("/")[-2]
    site.shell(
        "from games.matches.models import Match\n"
        f"Match.objects.filter(pk={match_id!r}).update(secret={secret_of(seed).hex()!r})"
    )
    return host


def two_friends(site, new_page, seed, **options):
    setup = {"game": GAME.slug, "secret": secret_of(seed).hex()}
    return in_a_match(new_page, site, 2, setup, **options)


def asked(page, state):
    """Wait until the page puts the question of this state, drafted or not."""
    prompt = f'[name="prompt"][value="{state.entries}"]'
    last_step = f'#board[data-script*="{state.entries - 1} "][data-phase="{state.phase}"]'
    drafted = state.phase in ("move", "push")
    page.wait_for_selector(last_step if drafted else prompt, state="attached")


def touch(page, decision):
    asked(page, decision.before)
    match parse(decision.move):
        case Walk(origin, target, direction, owner):
            tap(page, f"#touch-{origin}")
            if owner is not None and page.locator(f'.recruits [value="{origin}-{owner}"]').count():
                tap(page, f'.recruits [value="{origin}-{owner}"]')
            tap(page, f"#touch-{target}")
            if direction and page.locator(".way:visible").count():
                tap(page, f'.way[value="{decision.move}"]:visible')
        case Shift(tile):
            tap(page, f"#touch-{tile}")
        case _:
            tap(page, f'#tray [value="{decision.move}"]')
