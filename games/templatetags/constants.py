"""Django's `url`, `static` and `translate`, which remember their result for literal arguments.

A page has dozens of these, and working them out anew is a good part of the time to render it.
"""

import re
from collections.abc import Callable

from django.template import Context, Library, Node, defaulttags
from django.template.base import Parser, Token
from django.templatetags import i18n, static
from django.utils.translation import get_language

ONLY_LITERALS = re.compile(r"""\w+(?: (?:context )?(?:"[^"]*"|'[^']*'))+""")

Tag = Callable[[Parser, Token], Node]


class Constant(Node):
    child_nodelists = ()

    def __init__(self, node: Node) -> None:
        self.node = node
        self.rendered: dict[tuple[str, bool], str] = {}

    def render(self, context: Context) -> str:
        key = get_language(), context.autoescape
        if key not in self.rendered:
            self.rendered[key] = self.node.render(context)
        return self.rendered[key]


def remembering(tag: Tag) -> Tag:
    def parse(parser: Parser, token: Token) -> Node:
        node = tag(parser, token)
        return Constant(node) if ONLY_LITERALS.fullmatch(token.contents) else node

    return parse


# The settings make this library a builtin, and let it stand in for `i18n` and `static`.
register = Library()
register.tags |= i18n.register.tags | static.register.tags
register.filters |= i18n.register.filters
register.tag("url", remembering(defaulttags.url))
register.tag("static", remembering(static.do_static))
register.tag("translate", remembering(i18n.do_translate))
