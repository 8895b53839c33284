"""Each judgement's weights, fitted afresh to the winners of simulated matches."""

from operator import mul
from random import Random

from games.catalog import bots, current_games
from games.catalog.simulation import play
from games.engine.bots import shares_of_the_win
from games.engine.timeline import Timeline

MATCHES = 600
POSITIONS_A_MATCH = 25
STEPS = 8
# Keeps the weights of signs that say nearly the same from drifting apart.
RIDGE = 0.5


def examples(game, records, random):
    """Each is the seats' signs at the start of a turn, and their shares of the win."""
    evaluator = bots.evaluator_of(game)
    for record in records:
        states = [step.state for step in Timeline(game, record).steps[:-1]]
        starts = [state for state in states if _begins_a_turn(game, evaluator, state)]
        for state in random.sample(starts, min(POSITIONS_A_MATCH, len(starts))):
            yield evaluator.signs(state), shares_of_the_win(record.result)


def _begins_a_turn(game, evaluator, state):
    return evaluator.share(game.view(state, game.turn(state).seats[0])) > 0.5


def fitted(game, examples):
    """Multinomial logistic regression, by Newton's method."""
    evaluator = type(bots.evaluator_of(game))()
    size = len(evaluator.weights)
    evaluator.weights = [0] * size
    for _ in range(STEPS):
        errors, spreads = [], []
        for signs, shares in examples:
            seats = zip(signs, evaluator.chances(signs), shares, strict=True)
            seats = [seat for seat in seats if seat[0] is not None]
            mean = [sum(own[n] * chance for own, chance, _ in seats) for n in range(size)]
            for own, chance, share in seats:
                errors.append([(share - chance) * sign for sign in own])
                spreads.append([chance**0.5 * (a - b) for a, b in zip(own, mean, strict=True)])
        columns = list(zip(*spreads, strict=True))
        curvature = [[sum(map(mul, a, b)) + RIDGE * (a is b) for b in columns] for a in columns]
        pulls = zip(zip(*errors, strict=True), evaluator.weights, strict=True)
        step = _solved(curvature, [sum(column) - RIDGE * weight for column, weight in pulls])
        evaluator.weights = [a + b for a, b in zip(evaluator.weights, step, strict=True)]
    return tuple(round(weight, 2) for weight in evaluator.weights)


def _solved(matrix, right):
    rows = [[*row, value] for row, value in zip(matrix, right, strict=True)]
    for n, pivot in enumerate(rows):
        pivot[:] = [value / pivot[n] for value in pivot]
        for row in rows:
            if row is not pivot:
                row[:] = [a - row[n] * b for a, b in zip(row, pivot, strict=True)]
    return [row[-1] for row in rows]


def matches(game):
    """Half have three seats. Every fourth has an `easy` bot, for people's positions."""
    for number in range(MATCHES):
        random = Random(f"weights/{number}")
        seats = 3 if number % 2 else random.choice(game.seat_counts)
        levels = ["normal"] * seats
        if number % 4 == 0:
            levels[random.randrange(seats)] = "easy"
        yield play(game, levels, {}, random)


def run():
    print(__doc__)
    for game in filter(bots.evaluator_of, current_games().values()):
        print(f"{game.name:<16}{fitted(game, list(examples(game, matches(game), Random(1))))}")
