import os
import signal
import subprocess

from tests.harness.programs import eventually
from tests.harness.site import Site
from tests.harness.visitor import Program, offered, seated_friends


def thinkers_of(site):
    """The ids of the living thinking processes in the site's own process groups."""
    groups = {str(process.pid) for process in site.processes}
    listed = subprocess.run(["ps", "-A", "-o", "pid=,pgid=,args="], capture_output=True, text=True)
    rows = (line.split() for line in listed.stdout.splitlines())
    return [int(row[0]) for row in rows if row[1] in groups and "games.matches.bots" in row]


def test_a_match_is_reviewed_in_another_process(site):
    table, friends = seated_friends(site.url)
    friends[0].post(table, **offered(friends[0].get(table).text)[0])
    for friend in friends[1:]:
        friend.post(table, command="resign")
    friends[0].post(f"{table}review/")
    eventually(lambda: friends[0].get(f"{table}review/").status_code == 302, seconds=120)
    assert "Chance to win" in friends[0].get(f"{table}replay/").text
    assert thinkers_of(site)


def test_a_bot_outlives_its_search_and_no_search_outlives_the_server(tmp_path):
    with Site(tmp_path) as site:
        program = Program(site.url, *site.tokens("Ann"))
        match_id = program.create(bots=2, bot_level="strong", speed="async")["id"]

        def on_turn():
            return (match := program.match(match_id))["legal"] and match

        program.move(eventually(on_turn))
        [killed] = eventually(lambda: thinkers_of(site))
        os.kill(killed, signal.SIGKILL)
        program.move(eventually(on_turn))
        eventually(lambda: set(thinkers_of(site)) - {killed})
        site.processes[0].send_signal(signal.SIGINT)
        assert site.processes[0].wait(20) == 0
        assert not thinkers_of(site)
        assert "Traceback" not in site.output
