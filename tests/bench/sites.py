import statistics
import tempfile
from contextlib import ExitStack, contextmanager

from tests.harness import servers
from tests.harness.site import Site


@contextmanager
def running_site(production=False):
    with ExitStack() as running:
        folder = running.enter_context(tempfile.TemporaryDirectory())
        site = Site(folder)
        if production:
            database = running.enter_context(servers.postgresql())
            broker = running.enter_context(servers.redis_server())
            site = Site(folder, DATABASE_URL=database.new_database(), REDIS_URL=broker.url)
            site.servers = [database, broker]
        yield running.enter_context(site)


def percentile(samples, share):
    return statistics.quantiles(samples, n=100, method="inclusive")[share - 1]
