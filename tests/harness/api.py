"""A program that calls the API in the tests' own process."""

import json

from django.test import Client

from accounts.tokens import issue_token


def program(user):
    """A call without a body is a GET."""
    client = Client(
        enforce_csrf_checks=True, headers={"Authorization": f"Bearer {issue_token(user)}"}
    )

    def call(path, body=None):
        if body is None:
            return client.get(f"/api/v1{path}")
        text = body if isinstance(body, str) else json.dumps(body)
        return client.post(f"/api/v1{path}", text, content_type="application/json")

    return call


def first_move(match):
    return {"move": match["legal"][0], "prompt": match["prompt"]}
