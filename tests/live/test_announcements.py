from tests.harness.chat_services import SECRET, chat_services
from tests.harness.programs import eventually
from tests.harness.site import Site

A_LISTED_TABLE = """
from tests.harness.tables import opened, person
print(opened(person("Ann"), listed=True, speed="async"))
"""


def test_the_sites_own_worker_announces_and_logs_no_address(tmp_path):
    with chat_services() as working, chat_services() as deleted:
        deleted.mood = "gone"
        addresses = f"ntfy://{deleted.host}/{SECRET} oops://{SECRET} json://{working.host}/hook/"
        with Site(tmp_path, TAFEL_ANNOUNCE_URLS=addresses) as site:
            table = site.shell(A_LISTED_TABLE)
            eventually(lambda: working.messages and "did not reach" in site.output, seconds=60)
            assert working.texts[0].endswith(f"/t/{table}/")
            assert SECRET not in site.output
            assert "Traceback" not in site.output
