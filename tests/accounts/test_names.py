import pytest
from django.core.exceptions import ValidationError

from accounts.names import clean_name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ann \t Lee\u00a0\n", "Ann Lee"),
        ("Zoe\u0308", "Zoë"),
        ("\ufeffAnn\u202e\x00", "Ann"),
        ("李 明", "李 明"),
        ("علی\u200cپور", "علی\u200cپور"),
        ("x" + "\u0334" * 50, "x" + "\u0334" * 3),
    ],
)
def test_a_name_is_taken_as_it_was_meant(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize("typed", ["", " \u200b", "\u3164", "\u200d", "...", "x" * 25])
def test_a_name_that_shows_nothing_or_too_much_is_refused(typed):
    with pytest.raises(ValidationError):
        clean_name(typed)
