"""A second tap makes the browser hang up on its first request, which is then under way."""

import socket
import time
from urllib.parse import urlencode

from tests.harness.visitor import Visitor, attribute

PASSWORD = "a table for three"


def test_a_sign_up_whose_browser_hangs_up_is_finished_for_the_second_tap(site):
    guest = Visitor(site.url)
    table = guest.open_table("Gus")
    token = attribute(guest.get("/accounts/signup/").text, 'name="csrfmiddlewaretoken" value')
    fields = {"username": "Twice", "password1": PASSWORD, "password2": PASSWORD}
    fields["csrfmiddlewaretoken"] = token
    body = urlencode(fields)
    with socket.create_connection(("127.0.0.1", site.port)) as first:
        first.sendall(
            f"POST /accounts/signup/ HTTP/1.1\r\nHost: 127.0.0.1:{site.port}\r\n"
            f"Cookie: {guest.socket_headers['Cookie']}\r\nContent-Length: {len(body)}\r\n"
            f"Content-Type: application/x-www-form-urlencoded\r\n\r\n{body}".encode()
        )
        # Less than it takes to hash the password.
        time.sleep(0.1)
    assert guest.http.post("/accounts/signup/", data=fields).status_code == 302
    page = guest.get(table).text
    assert "Twice" in page
    assert "data-inside" in page
