"""The features that a script uses, by MDN's names. It has no types, so members go by name."""

import re
from collections import defaultdict

import tree_sitter_javascript
from tree_sitter import Language, Parser

from tests.compat.stylesheets import lacking_in_selector
from tests.compat.support import KNOWN, LACKING

PARSER = Parser(Language(tree_sitter_javascript.language()))
# A member that one of these lacks counts, even if something else has one of the same name.
EVERYDAY = re.compile(
    r"Array|String|Object|Map|Set|Promise|RegExp|Document|Navigator|Node|Element|Event|URL"
    r"|HTML(Button|Form|Input)?Element|FormData|Crypto|SubmitEvent|Response"
)
DECLARING = {"array_pattern", "formal_parameters", "object_pattern"}
SYNTAX = {
    "class_static_block": "javascript.classes.static.initialization_blocks",
    "import_attribute": "javascript.statements.import.import_attributes",
    "using_declaration": "javascript.statements.using",
}
PATTERNS = {
    r"\(\?<[=!]": "javascript.regular_expressions.lookbehind_assertion",
    r"\(\?-?[ims][-ims]*:": "javascript.regular_expressions.modifier",
    r"/\w*v\w*$": "javascript.builtins.RegExp.unicodeSets",
}


def _index():
    owners, options = defaultdict(dict), defaultdict(set)
    for name in KNOWN:
        found = re.fullmatch(r"(?:api|javascript\.builtins(?:\.Intl)?)\.(\w+)\.(\w+)(\.\w+)?", name)
        if found and not found[3]:
            owners[found[2]][found[1]] = name
        elif found and (option := re.fullmatch(r"\.options_(\w+)_parameter", found[3])):
            options[found[2], option[1]].add(name)
    return {member: _lacking_among(names) for member, names in owners.items()}, options


def _lacking_among(names):
    """A script gets at a newer interface only through something else that it lacks."""
    if everyday := {name for owner, name in names.items() if EVERYDAY.fullmatch(owner)} & LACKING:
        return everyday
    within_reach = {
        name
        for owner, name in names.items()
        if owner == "HTMLDialogElement" or name.rpartition(".")[0] not in LACKING
    }
    return set(sorted(within_reach)[:1]) if within_reach <= LACKING else set()


MEMBERS, OPTIONS = _index()


def lacking_in_script(text):
    root = PARSER.parse(text.encode()).root_node
    assert not root.has_error
    declared = {_text(node) for node in _all(root) if _is_declared(node)}
    return {name for node in _all(root) for name in _used_by(node, declared)} & LACKING


def _is_declared(node):
    parent = node.parent
    return parent and (parent.type in DECLARING or parent.child_by_field_name("name") == node)


def _all(node):
    waiting = [node]
    while waiting:
        yield (node := waiting.pop())
        waiting += node.named_children


def _text(node, field=None):
    return (node.child_by_field_name(field) if field else node).text.decode()


def _used_by(node, declared):
    match node.type:
        case "identifier" if _text(node) not in declared:
            name = _text(node)
            yield from (f"api.{name}", f"api.Window.{name}", f"javascript.builtins.{name}")
        case "member_expression":
            names = _member(_text(node, "object"), _text(node, "property"))
            is_called = node.parent.child_by_field_name("function") == node
            yield from (name for name in names if is_called or name.startswith("api."))
        case "shorthand_property_identifier_pattern":
            yield from (name for name in MEMBERS.get(_text(node), ()) if name.startswith("api."))
        case "string_fragment":
            yield from lacking_in_selector(_text(node))
        case "regex":
            yield from (name for shape, name in PATTERNS.items() if re.search(shape, _text(node)))
        case "call_expression" | "new_expression" if node.child_by_field_name("arguments"):
            yield from _arguments(node.named_children[0], node.child_by_field_name("arguments"))
        case kind if kind in SYNTAX:
            yield SYNTAX[kind]


def _member(owner, member):
    owner = {"navigator": "Navigator", "document": "Document"}.get(owner, owner)
    statics = [f"api.{owner}.{member}_static", f"javascript.builtins.{owner}.{member}"]
    if exact := KNOWN & {*statics, f"api.{owner}.{member}"}:
        return exact
    if owner in ("window", "self", "globalThis"):
        return {f"api.{member}", f"api.Window.{member}"}
    return () if owner.endswith("dataset") else MEMBERS.get(member, ())


def _arguments(called, arguments):
    name = _text(called).rpartition(".")[2]
    if name == "addEventListener" and arguments.named_children:
        yield from MEMBERS.get(_text(arguments.named_children[0])[1:-1] + "_event", ())
    if name == "FormData" and arguments.named_child_count > 1:
        yield "api.FormData.FormData.submitter"
    for options in (each for each in arguments.named_children if each.type == "object"):
        for option in options.named_children:
            yield from OPTIONS.get((name, _text(option).partition(":")[0]), ())
