import re

from django.template import Origin
from django.template.loaders import filesystem

INDENTATION = re.compile(r"\n\s+")
LINE_OF_LOGIC = re.compile(
    r"^(\{% (?:load|block|piece|else|elif|empty|(?:end)?(?:if|for|with)|endblock)\b[^%]*%\})\n",
    re.MULTILINE,
)


class Loader(filesystem.Loader):
    """Reads HTML templates without the space that lays out their source.

    It would be a third of every push, and each run of it is one more node to render.
    """

    def get_contents(self, origin: Origin) -> str:
        source = super().get_contents(origin)
        if not origin.name.endswith(".html"):
            return source
        return LINE_OF_LOGIC.sub(r"\1", INDENTATION.sub("\n", source))
