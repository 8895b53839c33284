"""The `piece` tag: a cached `include`, from which most of a table is built."""

from collections.abc import Callable
from typing import Any

from django.template import Context, Node
from django.template.base import FilterExpression, Parser, Token, Variable, token_kwargs
from django.utils.safestring import SafeString

from games.matches.render.html import piece_html


def piece(parser: Parser, token: Token) -> Node:
    """Like `include … only`, but rendered once for the same values, which must be hashable."""
    _tag, name, *values = token.split_contents()
    return Piece(parser.compile_filter(name), token_kwargs(values, parser))


class Piece(Node):
    def __init__(self, name: FilterExpression, values: dict[str, FilterExpression]) -> None:
        self.name = name
        self.readers = {key: _reader(value) for key, value in values.items()}

    def render(self, context: Context) -> SafeString:
        values = {key: read(context) for key, read in self.readers.items()}
        return piece_html(self.name.resolve(context), context["language"], **values)


def _reader(expression: FilterExpression) -> Callable[[Context], Any]:
    """Django tries every step of `a.b.c` as a key first, at the cost of an exception each."""
    variable = expression.var
    if expression.filters or not isinstance(variable, Variable) or not variable.lookups:
        return expression.resolve
    first, *attributes = variable.lookups

    def read(context: Context) -> Any:
        try:
            value = context[first]
            for attribute in attributes:
                value = getattr(value, attribute)
        except (KeyError, AttributeError):
            return expression.resolve(context)
        return value

    return read
