"""`python -m tests.harness.on_postgresql ARGUMENT…` is pytest with PostgreSQL as its database."""

import os
import subprocess
import sys

from tests.harness.programs import Missing, missing_is_failure
from tests.harness.servers import postgresql

if __name__ == "__main__":
    try:
        with postgresql(durable=False) as server:
            environment = {**os.environ, "TAFEL_TEST_DATABASE_URL": server.url()}
            status = subprocess.call(
                [sys.executable, "-m", "pytest", *sys.argv[1:]], env=environment
            )
    except Missing as missing:
        print(f"Skipped the second run of the database tests: {missing}")
        status = missing_is_failure()
    sys.exit(int(status))
