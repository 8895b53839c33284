"""The features that a stylesheet can't do without, by MDN's names."""

import re

import tinycss2

from tests.compat.support import KNOWN, LACKING

UNITS = {
    r"[dsl]v(h|w|i|b|min|max)": "viewport_percentage_units_dynamic",
    r"cq(h|w|i|b|min|max)": "container_query_length_units",
}
# MDN files a function under the type that it gives.
FUNCTION = re.compile(r"css\.types(\.(color|gradient|image|easing-function))?\.[\w-]+")
FUNCTIONS = {name.rpartition(".")[2]: name for name in sorted(KNOWN) if FUNCTION.fullmatch(name)}


def lacking_in_stylesheet(text):
    return _lacking_in_block(tinycss2.parse_stylesheet(text, True, True))


def lacking_in_selector(text):
    names = {f"css.selectors.{name}" for name in re.findall(r":([a-z][a-z-]+)", text)}
    if re.search(r":nth-(last-)?child\([^)]* of ", text):
        names.add("css.selectors.nth-child.of_syntax")
    return names & LACKING


def _lacking_in_block(nodes, in_a_rule=False):
    lacking, earlier = set(), set()
    for node in nodes:
        assert node.type != "error", node.message
        if node.type == "declaration":
            lacking |= _lacking_in_declaration(node, earlier)
            earlier.add(node.lower_name)
            continue
        is_rule, prelude = node.type == "qualified-rule", tinycss2.serialize(node.prelude)
        inside = _lacking_in_block(_contents(node.content or []), is_rule)
        lacking |= {"css.selectors.nesting"} if in_a_rule else set()
        if is_rule:
            lacking |= inside | _lacking_in_selectors(prelude)
        elif node.lower_at_keyword == "supports":
            lacking |= inside - _tested_by(prelude)
        else:
            lacking |= inside | _lacking_in_at_rule(node.lower_at_keyword, prelude)
    return lacking


def _contents(tokens):
    return tinycss2.parse_blocks_contents(tokens, True, True)


def _tested_by(condition):
    if condition.strip().startswith("not"):
        return set()
    declarations = re.findall(r"(?<!\w)\(([\w-]+: .*)\)", condition.replace(" and ", "\n"))
    return lacking_in_selector(condition) | _lacking_in_block(_contents(";".join(declarations)))


def _lacking_in_selectors(prelude):
    """A browser drops the whole list for one selector that it doesn't know."""
    selectors = [[]]
    for token in tinycss2.parse_component_value_list(prelude):
        selectors.append([]) if token == "," else selectors[-1].append(token)
    each = [lacking_in_selector(tinycss2.serialize(selector)) for selector in selectors]
    for_some = set.union(*each) - set.intersection(*each)
    return set.union(*each) | {f"{name}, beside other selectors" for name in for_some}


def _lacking_in_at_rule(keyword, prelude):
    parts = re.findall(r"\(([a-z-]+)", prelude) + ["range_syntax"] * bool({*"<>="} & {*prelude})
    parts += ["or_syntax"] * (" or " in prelude)
    return {f"css.at-rules.{keyword}", *(f"css.at-rules.{keyword}.{p}" for p in parts)} & LACKING


def _lacking_in_declaration(declaration, earlier):
    name, value = declaration.lower_name, tinycss2.serialize(declaration.value).strip()
    own = {f"css.properties.{name}"} & LACKING if f"-webkit-{name}" not in earlier else set()
    # A value with a variable is taken on trust, and so replaces the one before it.
    if name in earlier and "var(" not in value and not name.startswith("--"):
        return own
    if f"css.properties.{name}" in LACKING:
        return own
    return own | {*_values(name, declaration.value)} & LACKING


def _values(name, tokens):
    for token in tokens:
        if token.type == "ident":
            yield f"css.properties.{name}.{token.lower_value}"
            yield f"css.properties.{name}.context_flex.{token.lower_value}_in_flex"
        elif token.type == "dimension":
            unit = token.lower_unit
            kind = next((kind for units, kind in UNITS.items() if re.fullmatch(units, unit)), unit)
            yield f"css.types.length.{kind}"
        elif token.type == "function":
            yield FUNCTIONS.get(token.lower_name, f"css.properties.{name}.{token.lower_name}")
            yield from _values("", token.arguments)
        elif token.type == "() block":
            yield from _values("", token.content)
        elif token == "/" and name == "content":
            yield "css.properties.content.alt_text"
