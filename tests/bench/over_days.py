"""The sweep and the front page among 100,000 matches in play, 200 of them one player's."""

from tests.bench.pages import on_each_database, report, report_page

MATCHES, OWN, PEOPLE = 100_000, 200, 3000


def run():
    print(f"Milliseconds on the server, with {MATCHES:,} matches in play and {OWN} one player's")
    on_each_database(__name__)


def measure():
    from games import tasks
    from games.catalog import current_games
    from games.matches.models import Match
    from games.matches.store.loaded_match import LoadedMatch
    from tests.bench import crowd
    from tests.harness.tables import begun

    star, *others = crowd.people(PEOPLE)
    originals = [
        LoadedMatch.load(begun(*others[:3], game=slug, speed="async", turn_seconds=7 * 86400))
        for slug in current_games()
    ]
    originals = [crowd.at_rest(table) for table in originals]

    def seating(number, seats):
        players = crowd.seeded.sample(others, seats)
        if number % (MATCHES // OWN) == 0:
            players[crowd.seeded.randrange(seats)] = star
        return players

    crowd.multiply(originals, seating, MATCHES)
    crowd.analyse()

    report("the peer: one match by its key", lambda: Match.objects.get(pk=originals[0].match.id))
    report("a sweep with nothing due", tasks.sweep)
    report_page("the peer: a rules page", "/games/mana-mana/rules/", star)
    report_page("the front page", "/", star)
    report_page(f"the front page, with all {OWN} shown", "/?all", star)
    report_page("one table's picture", f"/t/{originals[-1].match.id}/picture.svg", star)
