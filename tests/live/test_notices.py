import pytest

from tests.accounts.steps import PASSWORD, twice
from tests.harness.mail import mail_server
from tests.harness.notices import mails, text_of
from tests.harness.programs import eventually
from tests.harness.push import push_service
from tests.harness.site import Site
from tests.harness.visitor import Visitor, attribute

A_TURN_THAT_HAS_WAITED = """
from allauth.account.models import EmailAddress
from django.utils import timezone
from games.models import Notice
from tests.harness.tables import begun, person
EmailAddress.objects.update(verified=True)
print(begun(person("Ann"), speed="async"))
Notice.objects.update(due_at=timezone.now())
"""


@pytest.mark.smoke
def test_the_sites_own_worker_sends_mail_and_pushes(tmp_path):
    with (
        mail_server() as smtp,
        push_service() as pushes,
        Site(tmp_path, EMAIL_URL=smtp.url, TAFEL_PUSH_SERVICES=pushes.origin) as site,
    ):
        ann, phone = Visitor(site.url), pushes.new_device()
        ann.post("/accounts/signup/", username="Ann", email="ann@example.org", **twice(PASSWORD))
        assert ann.post("/notices/pushes/start/", **phone.subscription).status_code == 204
        match_id = site.shell(A_TURN_THAT_HAS_WAITED)
        eventually(lambda: phone.messages and len(smtp.messages) == 2)
        assert mails(smtp)[1] == ("ann@example.org", "Your turn in Mana Mana")
        assert f"{site.url}/t/{match_id}/" in text_of(smtp.messages[1])
        key = attribute(ann.get("/notices/").text, "data-key")
        assert phone.requests[0]["Authorization"].endswith(key)
        assert "Traceback" not in site.output
