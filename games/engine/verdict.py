from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

Status = Literal["finished", "unfinished", "illegal", "tampered", "unreadable"]


class Verdict(Struct, frozen=True):
    """What replaying a record showed.

    The reason is kept as a template and its values, so that it can be translated.
    """

    status: Status
    ranks: tuple[int, ...] | None = None
    scores: tuple[int, ...] | None = None
    entry: int | None = None
    template: str | None = None
    values: Mapping[str, object] = {}
    secret_checked: bool = False

    @property
    def sound(self) -> bool:
        return self.status in ("finished", "unfinished")

    @property
    def reason(self) -> str | None:
        return None if self.template is None else self.template % self.values
