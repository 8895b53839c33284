import statistics
import sys
import tempfile
from contextlib import ExitStack, contextmanager

from tests.harness import servers
from tests.harness.site import Site


@contextmanager
def running_site(production=False, **variables):
    with ExitStack() as running:
        folder = running.enter_context(tempfile.TemporaryDirectory())
        site = Site(folder, **variables)
        if production:
            database = running.enter_context(servers.postgresql())
            broker = running.enter_context(servers.redis_server())
            services = {"DATABASE_URL": database.new_database(), "REDIS_URL": broker.url}
            site = Site(folder, **services, **variables)
            site.servers = [database, broker]
        yield running.enter_context(site)


def percentile(samples, share):
    return statistics.quantiles(samples, n=100, method="inclusive")[share - 1]


def chosen(names, parts):
    """The named parts of a benchmark, or else all of them."""
    if unknown := set(names) - set(parts):
        sys.exit(f"There is no part {unknown.pop()}. There are: {', '.join(parts)}.")
    return [parts[name] for name in names or parts]
