from msgspec import Struct


class Advice(Struct, frozen=True):
    """A move in words. `steps` lists those of a turn that has several."""

    title: str
    reason: str
    steps: str = ""
