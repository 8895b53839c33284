"""`tafel`, which is also `manage.py`."""

import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError
from redis.exceptions import RedisError

from config.memory import tune_memory


def main() -> None:
    tune_memory()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    try:
        # Django would hide a broken setting behind "Unknown command".
        settings.INSTALLED_APPS  # noqa: B018
        execute_from_command_line(sys.argv)
    except ImproperlyConfigured as error:
        _fail(str(error), error)
    except DatabaseError as error:
        _fail(f"The database can't be used: {error}", error)
    except RedisError as error:
        _fail(f"Redis can't be used: {error} Check REDIS_URL.", error)
    except KeyboardInterrupt:
        sys.exit(130)


def _fail(message: str, error: Exception) -> None:
    if "--traceback" in sys.argv:
        raise error
    sys.exit(" ".join(message.split()))
