"""Compiles Jinja2 templates to plainer Python, which about halves a table's time to draw.

In return, `a.b` is always an attribute, as in Python, so a dictionary needs `a["b"]`. A function
gets only the arguments that are written, so it can't ask for the template's context.
"""

from functools import lru_cache

import markupsafe
from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame

# A table prints the same few names, numbers and words again and again.
_remembered_escape = lru_cache(4096, typed=True)(markupsafe.escape)


def escape(value: object) -> markupsafe.Markup:
    if type(value) is markupsafe.Markup:
        return value
    return _remembered_escape(value) if type(value) in (str, int) else markupsafe.escape(value)


class PlainCode(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:  # noqa: N802
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escape")

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:  # noqa: N802
        self.visit(node.node, frame)
        self.write(f".{node.attr}")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:  # noqa: N802
        if forward_caller or node.kwargs or node.dyn_args or node.dyn_kwargs:
            super().visit_Call(node, frame, forward_caller=forward_caller)
            return
        self.visit(node.node, frame)
        self.write("(")
        for argument in node.args:
            self.visit(argument, frame)
            self.write(", ")
        self.write(")")
