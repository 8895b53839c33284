import httpx

from tests.harness.programs import free_port
from tests.harness.proxy import caddy
from tests.harness.site import Site
from tests.harness.visitor import Visitor

PUBLIC = {"Host": "games.example", "X-Forwarded-Proto": "https"}


def test_all_of_a_table_goes_to_one_process(embedded, tmp_path):
    url, telling = f"http://127.0.0.1:{free_port()}", "header_down Process {upstream_hostport}"
    # Two names of one process are two processes to Caddy.
    upstreams = f"127.0.0.1:{embedded.port} localhost:{embedded.port}"
    used = set()
    with caddy(tmp_path, url, telling, TAFEL_UPSTREAMS=upstreams):
        visitor = Visitor(url)
        for match_id, _sessions in embedded.tables(20, 3):
            table = f"/t/{match_id}/"
            answers = [
                visitor.get(f"{table}?pick=hand-red-1"),
                visitor.post(table, reloading="off"),
                visitor.get(f"/api/v1/matches/{match_id}"),
                # As plain requests, since Caddy adds no header to a socket's handshake.
                *(visitor.get(f"{table}socket?language={code}") for code in ("nl", "de")),
            ]
            [process] = {answer.headers["Process"] for answer in answers}
            used.add(process)
    assert len(used) == 2


def test_a_proxy_is_trusted_on_every_address_and_another_is_named(tmp_path):
    site = Site(tmp_path, TAFEL_URL="https://games.example")
    try:
        site.start("--host=::")

        def status(source, **headers):
            transport = httpx.HTTPTransport(local_address=source)
            with httpx.Client(transport=transport, trust_env=False) as http:
                return http.get(site.url, headers=headers).status_code

        assert status("127.0.0.1") == 200
        assert status("127.0.0.2", Host="games.example") == 301
        assert "TAFEL_PROXIES" not in site.output
        assert status("127.0.0.2", **PUBLIC) == 200
        assert "Set TAFEL_PROXIES" in site.output
    finally:
        site.kill()


def test_an_unknown_host_is_one_line_in_the_log(embedded):
    page = Visitor(embedded.url).http.get("/", headers=PUBLIC)
    assert (page.status_code, "TAFEL_URL" in page.text) == (400, True)
    [line] = [line for line in embedded.output.splitlines() if "games.example" in line]
    assert "set TAFEL_URL" in line


def test_a_form_that_has_expired_is_not_blamed_on_a_proxy(embedded):
    page = Visitor(embedded.url).http.post(
        "/games/mana-mana/play/", headers={"Origin": embedded.url}
    )
    assert (page.status_code, "That form had expired" in page.text) == (403, True)
