import pytest
from django.core.management import CommandError, call_command

from accounts.models import Token
from accounts.tokens import user_with_token


def test_a_token_is_printed_alone_and_stored_hashed(ann, capsys):
    for name in ("ANN", "newcomer"):
        call_command("token", name)
    tokens = capsys.readouterr().out.splitlines()
    assert [user_with_token(token).name for token in tokens] == ["Ann", "newcomer"]
    assert not Token.objects.filter(digest__in=tokens).exists()


@pytest.mark.parametrize("name", ["", "guest:1", "x" * 25])
def test_a_name_that_no_account_can_have_is_refused(db, name):
    with pytest.raises(CommandError):
        call_command("token", name)
