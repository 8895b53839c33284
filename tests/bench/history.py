"""History, profile and leaderboard among 100,000 archived matches, 5,000 of them one player's."""

from tests.bench.pages import on_each_database, report_page

MATCHES, OWN, PEOPLE = 100_000, 5000, 3000


def run():
    print(f"Milliseconds on the server, with {MATCHES:,} archived matches and {OWN:,} one player's")
    on_each_database(__name__)


def measure():
    from games.catalog import current_games
    from games.features.history.models import tally
    from games.features.ratings.models import Rating
    from games.matches.models import Archive, Placing
    from tests.bench import crowd

    star, rival, *others = everyone = crowd.people(PEOPLE)
    originals = [
        crowd.played_by_bots(others[:seats], game=slug, rated=True)
        for slug, game in current_games().items()
        for seats in game.seat_counts
    ]
    sizes = {slug: [] for slug in current_games()}
    for game, packed in Archive.objects.values_list("match__game", "record"):
        sizes[game].append(len(packed))

    def seating(number, seats):
        if number % (MATCHES // OWN):
            return crowd.seeded.sample(others, seats)
        return [star, *crowd.seeded.sample([rival, *others[:300]], seats - 1)]

    crowd.multiply(originals, seating, MATCHES)
    crowd.rate([user for user in everyone if not Rating.objects.filter(user=user)], sizes)
    tally(Placing.objects.filter(match__in=star.placings.values("match")), only=star)
    crowd.analyse()

    report_page("the peer: a rules page", "/games/mana-mana/rules/", star)
    report_page("history", "/me/history/", star)
    report_page("history, last page", f"/me/history/?page={OWN}", star)
    report_page("history, last page, as another sees it", f"/@{star}/history/?page={OWN}", rival)
    report_page("history against an account", f"/me/history/?opponent={rival}", star)
    report_page("history against a guest or bot", "/me/history/?opponent=Finch", star)
    report_page("profile", "/me/", star)
    report_page("profile, as another sees it", f"/@{star}/", rival)
    report_page("opponents", "/me/opponents/", star)
    report_page("leaderboard", "/leaderboards/", star)
    for game, lengths in sizes.items():
        print(
            f"An archived {game}: {sum(lengths) / len(lengths):.0f} bytes, at most {max(lengths)}"
        )
