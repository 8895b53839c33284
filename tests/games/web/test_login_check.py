from games.web.sockets.logins import still_valid
from tests.harness.seating import session_of
from tests.harness.tables import guest


def test_many_logins_are_checked_with_two_queries(db, django_assert_num_queries):
    logins = [(session_of(user), user) for user in (guest(f"Guest {n}") for n in range(10))]
    with django_assert_num_queries(2):
        assert still_valid([*logins, ("gone", logins[0][1])]) == [True] * 10 + [False]
