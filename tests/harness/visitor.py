"""People and programs as a real site sees them: cookies, forms, tokens and sockets."""

import json
import re

import httpx
from websockets.sync.client import connect

from tests.harness.regions import PatchedPage, is_push

PATIENCE = 30


def attribute(html, name):
    found = re.search(rf'{name}="([^"]*)"', html)
    return found and found[1]


def without_tokens(html):
    """A CSRF token is 64 random letters and digits, and now and then spells a short name."""
    return re.sub(r"\b[A-Za-z0-9]{64}\b", "", html)


def offered(html):
    """Each move that a table offers, as the fields that its button sends."""
    prompt = attribute(html, 'name="prompt" value')
    return [{"move": m, "prompt": prompt} for m in re.findall(r'name="move" value="([^"]*)"', html)]


class Socket:
    def __init__(self, url, headers):
        self.connection = connect(url, additional_headers=headers, proxy=None).__enter__()
        self.latest, self.page = None, PatchedPage()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.connection.close()

    def send(self, **fields):
        self.connection.send(json.dumps(fields))

    def until(self, wanted=lambda message: True):
        """The next wanted message: parsed JSON, or the whole table after a push. Answers pings."""
        pings = 0
        while True:
            text = self.connection.recv(PATIENCE)
            message = json.loads(text) if text.startswith("{") else text
            if isinstance(message, dict) and "ping" in message:
                self.send(pong=message["ping"])
                pings += 1
                assert pings < 15, f"It never came. The last message was: {self.latest}"
                continue
            self.latest = message = self.page.patch(message) if is_push(message) else message
            if wanted(message):
                return message

    def containing(self, text):
        return self.until(lambda message: text in message)


class Visitor:
    def __init__(self, url):
        self.url = url
        self.http = httpx.Client(base_url=url, trust_env=False, timeout=PATIENCE, verify=False)

    def get(self, path):
        return self.http.get(path)

    def cookie(self, kind):
        """The name and value of the site's `session` or `csrf` cookie."""
        named = (c for c in self.http.cookies.jar if c.name.startswith(f"tafel_{kind}_"))
        return next(((cookie.name, cookie.value) for cookie in named), None)

    def post(self, path, **fields):
        if not self.cookie("csrf"):
            self.get("/")
        _name, token = self.cookie("csrf")
        return self.http.post(path, data={**fields, "csrfmiddlewaretoken": token})

    def open_table(self, name="Ann", game="mana-mana", **chosen):
        form = self.get(f"/games/{game}/new/").text
        defaults = dict(
            re.findall(r'<input type="radio" name="(\w+)" value="(\w+)"[^>]* checked', form)
        )
        fields = {**defaults, "turn_seconds": 0, "name": name, **chosen}
        return self.post(f"/games/{game}/new/", **fields).headers["location"]

    def join(self, table, name):
        assert self.post(f"{table}join/", name=name).status_code == 302
        return self

    @property
    def socket_headers(self):
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        return {"Origin": self.url, "Cookie": cookies}

    def socket(self, path, through=None):
        url = through or self.url
        return Socket(f"ws{url[4:]}{path}socket", {**self.socket_headers, "Origin": url})


def seated_friends(url, count=3, **chosen):
    """A match that has begun, and its people."""
    host = Visitor(url)
    table = host.open_table("Player 0", seats=count, **chosen)
    friends = [host, *(Visitor(url).join(table, f"Player {n}") for n in range(1, count))]
    assert host.post(table, command="start").status_code == 302
    return table, sorted(friends, key=lambda friend: attribute(friend.get(table).text, "data-seat"))


class Program:
    def __init__(self, url, token):
        self.url, self.headers = url, {"Authorization": f"Bearer {token}"}
        options = {"headers": self.headers, "trust_env": False, "timeout": PATIENCE}
        self.http = httpx.Client(base_url=f"{url}/api/v1", verify=False, **options)

    def create(self, game="mana-mana", seats=3, **fields):
        response = self.http.post("/matches", json={"game": game, "seats": seats, **fields})
        assert response.status_code == 201, response.text
        return response.json()

    def join(self, match_id):
        return self.http.post(f"/matches/{match_id}/join").json()

    def match(self, match_id):
        return self.http.get(f"/matches/{match_id}").json()

    def move(self, match, move=None):
        fields = {"move": move or match["legal"][0], "prompt": match["prompt"]}
        return self.http.post(f"/matches/{match['id']}/moves", json=fields)

    def stream(self, match_id):
        return Socket(f"ws{self.url[4:]}/api/v1/matches/{match_id}/stream", self.headers)
