import statistics
import tempfile
from contextlib import ExitStack, contextmanager

from tests.harness import servers
from tests.harness.site import Site


@contextmanager
def running_site(production=False):
    with ExitStack() as running:
        folder, variables = running.enter_context(tempfile.TemporaryDirectory()), {}
        if production:
            variables["DATABASE_URL"] = running.enter_context(servers.postgresql()).new_database()
            variables["REDIS_URL"] = running.enter_context(servers.redis_server())
        yield running.enter_context(Site(folder, **variables))


def percentile(samples, share):
    return statistics.quantiles(samples, n=100, method="inclusive")[share - 1]
