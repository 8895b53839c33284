"""JSON Schemas, as the rows of the reference page's tables."""

import json
from typing import Any

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from msgspec import Struct

from games.web.api.responses import SCHEMAS

Schema = dict[str, Any]


class Field(Struct, frozen=True):
    name: str
    kind: SafeString
    description: str
    required: bool
    default: str
    bounds: str


class Shape(Struct, frozen=True):
    name: str
    description: str
    fields: list[Field]


def shape_of(name: str, schema: Schema) -> Shape:
    required = schema.get("required", [])
    fields = [field_of(key, value, key in required) for key, value in schema["properties"].items()]
    return Shape(name, schema.get("description", ""), fields)


def field_of(name: str, schema: Schema, required: bool) -> Field:
    default = schema.get("default")
    return Field(
        name=name,
        kind=kind_of(schema),
        description=schema.get("description", ""),
        required=required,
        default="" if default is None else json.dumps(default),
        bounds=_bounds(schema),
    )


def name_in(reference: Schema) -> str:
    return str(reference["$ref"]).removeprefix(SCHEMAS)


def kind_of(schema: Schema) -> SafeString:
    """A type in TypeScript's notation, with a link to each shape that it names."""
    match schema:
        case {"$ref": _}:
            return format_html('<a href="#{0}">{0}</a>', name_in(schema))
        case {"anyOf": kinds}:
            return format_html_join(" | ", "{}", ([kind_of(kind)] for kind in kinds))
        case {"enum": values}:
            return format_html_join(" | ", "{}", ([json.dumps(value)] for value in values))
        case {"prefixItems": kinds}:
            return format_html("[{}]", format_html_join(", ", "{}", ([kind_of(k)] for k in kinds)))
        case {"items": dict(item)}:
            several = "anyOf" in item or "enum" in item
            return format_html("({})[]" if several else "{}[]", kind_of(item))
        case {"additionalProperties": dict(value)}:
            return format_html("{{[name]: {}}}", kind_of(value))
        case {"maxProperties": 0}:
            return SafeString("{}")
    return format_html("{}", schema.get("format") or schema.get("type", "any"))


def _bounds(schema: Schema) -> str:
    for kind in schema.get("anyOf", [schema]):
        if {"minimum", "maximum"} <= kind.keys():
            return _("From %(minimum)d to %(maximum)d.") % {**kind}
    return ""
