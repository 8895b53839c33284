"""The site's own settings, with a data folder that is thrown away."""

import gc
import os
import tempfile

# As `tafel` does, and here because Django is loaded before any conftest.py.
gc.set_threshold(20_000, 20, 50)
_data = tempfile.TemporaryDirectory(prefix="tafel-tests-")
for _name in ("URL", "PUSH_SERVICES", "PROXIES", "LOG", "TIME_SCALE"):
    os.environ.pop(f"TAFEL_{_name}", None)
for _name in ("URL", "CLIENT_ID", "SECRET"):
    os.environ.pop(f"TAFEL_OIDC_{_name}", None)
for _name in ("REDIS_URL", "EMAIL_URL"):
    os.environ.pop(_name, None)
os.environ["TAFEL_DATA"] = _data.name
os.environ["DATABASE_URL"] = os.environ.get("TAFEL_TEST_DATABASE_URL", "")

from config.settings import *  # noqa: E402, F403
from config.settings import DATABASES, MIDDLEWARE  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, as on a real site: a database in memory locks differently between threads.
    DATABASES["default"]["TEST"] = {"NAME": f"{_data.name}/test.sqlite3"}
    # No power cut matters here, and no `tafel serve` makes the checkpoints.
    DATABASES["default"]["OPTIONS"]["init_command"] = "PRAGMA synchronous=OFF"
    DATABASES["default"]["OPTIONS"]["cached_statements"] = 2000
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Each test client would list all static files, and start an event loop for every request.
WHOLE_MIDDLEWARE = MIDDLEWARE
MIDDLEWARE = [name for name in WHOLE_MIDDLEWARE if not name.endswith(".StaticFilesMiddleware")]
