"""Finding JavaScript's template strings, whose lines are text and not code."""

import re
from collections.abc import Iterator

# A slash begins a regular expression where a value is due, and otherwise divides.
CODE = re.compile(
    r"""
      //.* | /\*[\s\S]*?\*/
    | "(?:[^"\\\n]|\\[\s\S])*" | '(?:[^'\\\n]|\\[\s\S])*'
    | (?: [(\[,;:=!&|?>] | \b(?:return|case) | ^ ) \s*
      /(?![/*]) (?: [^/\\\[\n] | \\. | \[(?:[^\]\\\n]|\\.)*\] )+ /
    | [`{}]
    """,
    re.VERBOSE | re.MULTILINE,
)
TEXT = re.compile(r"(?:[^`\\$]|\\[\s\S]|\$(?!\{))*(`|\$\{)")


def template_texts(source: str) -> Iterator[slice]:
    """Each stretch of text between a template string's backticks and its `${…}`s.

    Raises ValueError for one that never ends.
    """
    at = 0
    # For each open brace, whether text goes on after it closes.
    braces: list[bool] = []
    while token := CODE.search(source, at):
        at = token.end()
        if token[0] == "{":
            braces.append(False)
        elif token[0] == "`" or (token[0] == "}" and braces and braces.pop()):
            if not (text := TEXT.match(source, at)):
                raise ValueError(source[token.start() :].partition("\n")[0])
            yield slice(at, text.start(1))
            at = text.end()
            if text[1] == "${":
                braces.append(True)
