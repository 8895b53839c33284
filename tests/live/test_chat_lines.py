from contextlib import ExitStack

from tests.harness.visitor import Program, Socket, Visitor, attribute


def next_line(socket):
    return socket.until(lambda message: isinstance(message, dict) and "line" in message)["line"]


def digest(visitor, table):
    return attribute(visitor.get(f"{table}chat/").text, "data-digest")


def test_a_line_reaches_its_room_in_each_language_but_not_whoever_mutes_it(site):
    ann, watcher = Visitor(site.url), Visitor(site.url)
    table = ann.open_table(seats=4)
    ben, cy, di = (Visitor(site.url).join(table, name) for name in ("Ben", "Cy", "Di"))
    match_id, [token] = table.split("/")[2], site.tokens("eavesdropper")
    seats = f"from games.models import *; seat = Seat.objects.filter(match={match_id!r}).get\n"
    site.shell(
        f"{seats}seat(name='Cy').user.blocks.create(target=seat(name='Ann').user, only_mutes=True)"
    )
    removal = "remove " + site.shell(f"{seats}print(seat(name='Di').pk)")
    before, dutch = digest(ben, table), f"ws{site.url[4:]}{table}socket?language=nl"
    with ExitStack() as open_now:
        sockets = [
            *(visitor.socket(table) for visitor in (ann, cy, di, watcher)),
            Socket(dutch, ben.socket_headers),
            Program(site.url, token).stream(match_id),
        ]
        own, muting, removed, watching, in_dutch, stream = map(open_now.enter_context, sockets)
        for socket in sockets:
            socket.until()
        assert ann.post(table, command=removal).is_redirect
        ann.post(f"{table}chat/", phrase="thanks")
        watcher.post(f"{table}chat/", text="<b>Psst")
        ann.post(f"{table}chat/", text="Last")

        line = next_line(own)
        assert ("Thank you!" in line["html"], line["own"], line["before"]) == (True, True, before)
        translated = next_line(in_dutch)
        assert ("Thank you" in translated["html"], translated["own"]) == (False, False)
        assert "html" not in next_line(muting)
        last = next_line(own)
        assert (last["before"], last["after"]) == (line["after"], digest(ben, table))
        for spectator in (removed, watching):
            assert "&lt;b&gt;Psst" in next_line(spectator)["html"]
        stream.send(ping="end")
        assert "pong" in stream.until(lambda message: "id" not in message)


def test_a_line_whose_push_was_lost_is_sent_after_all(embedded):
    ann = Visitor(embedded.url)
    table = ann.open_table()
    embedded.shell("")
    with ann.socket(table) as socket:
        socket.until()
        # The embedded site hears no push from its shell.
        for text in ("First", "Second"):
            embedded.shell(
                "from games.features.chat.actions import say; from games.models import Match\n"
                f"match = Match.objects.get(pk={table.split('/')[2]!r})\n"
                f"say(match.pk, match.host, text={text!r})"
            )
            assert text in next_line(socket)["html"]
