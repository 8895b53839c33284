"""Formats the stylesheets, and names the lines of a template that are too long.

`make format` runs it, and `make lint` runs it with `--check`, which changes no file.
Templates are indented by djhtml. `config.template_loader` says where a line may be broken.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

import cssbeautifier

ROOT = Path(__file__).parents[1]
LONGEST_LINE = 120
CSS_OPTIONS = {
    "indent_size": 2,
    "end_with_newline": True,
    "max_preserve_newlines": 2,
    "newline_between_rules": False,
    "space_around_combinator": True,
}
# Django can't read a tag that spans lines, and a break in an attribute's value would change it.
TEMPLATE_TAG = r"""\{%[^%]*%\}(?: [\w-]+\{% endif %\}">)?"""
ATTRIBUTE = r"""(?:<\w+ )?[\w-]+=(?:"[^"]*"|'[^']*')/?>?"""
UNBREAKABLE = re.compile(f"{TEMPLATE_TAG}|{ATTRIBUTE}")
# White space counts in these.
VERBATIM = re.compile(r"</(?:pre|textarea|title)>")


def formatted(stylesheet: str) -> str:
    return str(cssbeautifier.beautify(stylesheet, CSS_OPTIONS))


def long_lines(template: str) -> Iterator[int]:
    for number, line in enumerate(template.splitlines(), 1):
        may_stay = UNBREAKABLE.fullmatch(line.strip()) or VERBATIM.search(line)
        if len(line) > LONGEST_LINE and not may_stay:
            yield number


def main() -> None:
    faults = []
    for path in sorted(ROOT.glob("games/**/static/**/*.css")):
        text = path.read_text("utf-8")
        if "vendor" in path.relative_to(ROOT).parts or formatted(text) == text:
            continue
        if "--check" in sys.argv:
            faults.append(f"{path.relative_to(ROOT)}: not formatted; run `make format`")
        else:
            path.write_text(formatted(text), "utf-8")
    for path in sorted([*ROOT.glob("templates/**/*.html"), *ROOT.glob("templates/**/*.jinja")]):
        faults += [
            f"{path.relative_to(ROOT)}:{number}: longer than {LONGEST_LINE} characters"
            for number in long_lines(path.read_text("utf-8"))
        ]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
