"""Compiles the translations, so that nobody needs gettext, and packs the site's help page."""

from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


def compile_catalogues(root: Path) -> None:
    for source in root.glob("config/locale/*/LC_MESSAGES/*.po"):
        with source.open("rb") as text:
            catalogue = read_po(text, abort_invalid=True)
        # A site that runs from this folder must never read half a file.
        unfinished = source.with_suffix(".new.mo")
        with unfinished.open("wb") as compiled:
            write_mo(compiled, catalogue)
        unfinished.replace(source.with_suffix(".mo"))


class CompileCatalogues(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        compile_catalogues(Path(self.root))
        # An editable install reads the help page from the checkout.
        if version != "editable":
            for page in Path(self.root).glob("docs/playing*.md"):
                build_data["force_include"][str(page)] = f"config/docs/{page.name}"
