"""Cleaning the text that people write to each other and to the moderators."""

from typing import Any

from django import forms

from accounts.names import tidy_name


def tidy_text(typed: str) -> str:
    """Remove from each line anything that could hide words or distort a page."""
    return "\n".join(map(tidy_name, typed.splitlines())).strip()


class TextField(forms.CharField):
    """Tidies before it checks, so that a pasted NUL or direction mark is no error."""

    def __init__(self, *, rows: int = 0, **options: Any) -> None:
        box = {"dir": "auto"}
        widget = forms.Textarea({**box, "rows": rows}) if rows else forms.TextInput(box)
        super().__init__(widget=widget, **options)

    def to_python(self, value: Any) -> str:
        return tidy_text(super().to_python(value) or "")
