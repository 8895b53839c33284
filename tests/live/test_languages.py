"""People at one table each see their own language."""

from contextlib import ExitStack

from django.utils import translation

from tests.harness.visitor import Socket, Visitor, offered, seated_friends


def said(text, language):
    with translation.override(language):
        words = translation.gettext(text)
    assert (words == text) == (language == "en")
    return words


def test_pushes_and_refusals_come_in_each_sockets_language(site):
    table, (first, second, third) = seated_friends(site.url)
    first.post("/accounts/settings/language/", language="de")
    address, watcher = f"ws{site.url[4:]}{table}socket", Visitor(site.url)
    with ExitStack() as stack:
        sockets = [
            ("de", first.socket(table)),
            ("nl", Socket(address, {**second.socket_headers, "Accept-Language": "nl-NL"})),
            ("en", third.socket(table)),
            ("de", Socket(f"{address}?language=de", third.socket_headers)),
            ("nl", Socket(f"{address}?language=nl", watcher.socket_headers)),
            ("en", Socket(f"{address}?language=xx", watcher.socket_headers)),
        ]
        (move, *_), *_ = [offered(stack.enter_context(socket).until()) for _, socket in sockets]
        sockets[1][1].send(**move)
        sockets[1][1].containing(said("It is not your turn.", "nl"))
        sockets[0][1].send(**move)
        for language, socket in sockets:
            assert said("Latest moves", language) in socket.containing('data-version="2"')


def test_the_lobby_is_pushed_in_each_language(embedded):
    visitor = Visitor(embedded.url)
    with Socket(f"ws{embedded.url[4:]}/socket?language=nl", visitor.socket_headers) as lobby:
        assert said("Open tables", "nl") in lobby.until()
        match_id = visitor.open_table(audience="listed").split("/")[2]
        assert said("Open tables", "nl") in lobby.containing(match_id)
