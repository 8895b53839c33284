"""Changing the payout card by touch, and saying how it differs."""

from games.engine.options import ListOption, Words
from games.matches.render.language import gettext as _


def pay_more(payouts: Words, row: int) -> Words:
    """Longer rows go up with it, since none may pay less than a shorter one."""
    paid = [*map(int, payouts)]
    return tuple(str(max(pay, paid[row] + 1) if at >= row else pay) for at, pay in enumerate(paid))


def pay_less(payouts: Words, row: int) -> Words:
    paid = [*map(int, payouts)]
    return tuple(str(min(pay, paid[row] - 1) if at <= row else pay) for at, pay in enumerate(paid))


CHANGES = {("payouts", "more"): pay_more, ("payouts", "less"): pay_less}


def differences(option: ListOption, payouts: Words) -> list[str]:
    sentence = _("A row of %(length)d pays %(pay)s instead of %(usual)s.")
    return [
        sentence % {"length": length, "pay": pay, "usual": usual}
        for length, (pay, usual) in enumerate(zip(payouts, option.words_in({}), strict=True), 1)
        if pay != usual
    ]
