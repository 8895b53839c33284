"""The OpenAPI document, put in the order in which a person reads it."""

import json
from typing import Any

from django.utils.translation import gettext as _
from msgspec import Struct

from games.catalog import current_games
from games.web.api.openapi import schema_prefix
from games.web.api.shapes import Field, Schema, Shape, field_of, name_in, shape_of


class Call(Struct, frozen=True):
    id: str
    method: str
    path: str
    summary: str
    description: str
    query: list[Field]
    body: list[Field]
    command: str
    status: int
    answer: str
    refusals: list[int]


class Chapter(Struct, frozen=True):
    id: str
    title: str
    description: str = ""
    calls: list[Call] = []
    shapes: list[Shape] = []


def chapters_of_calls(document: Schema, origin: str) -> list[Chapter]:
    schemas = document["components"]["schemas"]
    return [
        Chapter(
            id=tag["name"].lower(),
            title=tag["name"],
            description=tag["description"],
            calls=[
                _call(method, path, operation, schemas, origin)
                for method, path, operation in _operations(document)
                if tag["name"] in operation["tags"]
            ],
        )
        for tag in document["tags"]
    ]


def refusals_in(document: Schema) -> list[tuple[int, str]]:
    reasons = {
        status: response["description"]
        for _method, _path, operation in _operations(document)
        for status, response in operation["responses"].items()
        if status >= 400
    }
    return sorted(reasons.items())


def chapters_of_shapes(document: Schema) -> list[Chapter]:
    """Those of the answers, and then each game's own. A request's is shown with its call."""
    schemas, linked = document["components"]["schemas"], set()
    for _method, _path, operation in _operations(document):
        linked |= _reached_from(operation["responses"], schemas)
    shapes = [shape_of(name, schema) for name, schema in schemas.items() if name in linked]
    of_games = [
        Chapter(
            id=game.slug,
            title=game.name,
            shapes=[shape for shape in shapes if shape.name.startswith(schema_prefix(game))],
        )
        for game in current_games().values()
    ]
    common = [shape for shape in shapes if all(shape not in game.shapes for game in of_games)]
    return [Chapter("answers", _("Answers"), shapes=common), *of_games]


def _operations(document: Schema) -> list[tuple[str, str, Schema]]:
    paths = document["paths"].items()
    return [(method, path, call) for path, calls in paths for method, call in calls.items()]


def _call(method: str, path: str, operation: Schema, schemas: Schema, origin: str) -> Call:
    status, *refusals = sorted(operation["responses"])
    body = operation.get("requestBody")
    schema = schemas[_shape_in(body)] if body else {"properties": {}}
    return Call(
        id=operation["operationId"],
        method=method.upper(),
        path=path,
        summary=operation["summary"],
        description=operation["description"],
        query=[
            field_of(parameter["name"], parameter["schema"], parameter["required"])
            for parameter in operation["parameters"]
            if parameter["in"] == "query"
        ],
        body=shape_of("", schema).fields,
        command=_curl(method, origin + path, schema.get("examples")),
        status=status,
        answer=_shape_in(operation["responses"][status]),
        refusals=refusals,
    )


def _curl(method: str, url: str, examples: list[object] | None) -> str:
    verb = "-X POST " if method == "post" and not examples else ""
    body = [f"-d '{json.dumps(examples[0])}'"] if examples else []
    start = f'curl {verb}-H "Authorization: Bearer $TOKEN"'
    return " \\\n  ".join([start, *body, url.replace("{match_id}", "$MATCH")])


def _shape_in(message: Schema) -> str:
    return name_in(message["content"]["application/json"]["schema"])


def _reached_from(part: Any, schemas: Schema) -> set[str]:
    match part:
        case {"$ref": _}:
            return {name_in(part)} | _reached_from(schemas[name_in(part)], schemas)
        case dict():
            return _reached_from(list(part.values()), schemas)
        case list():
            return {name for item in part for name in _reached_from(item, schemas)}
    return set()
