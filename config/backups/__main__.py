"""The daily backup. It has a process of its own, so that no table waits for it."""

import logging
import os
import signal
import sys

import django


def main() -> None:
    if sys.platform != "win32":
        os.nice(15)
    # Ctrl-C reaches every process of the terminal, and needs no traceback from this one.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    django.setup()
    from config.backups import keeping
    from config.backups.format import Unusable

    try:
        with keeping.one_at_a_time():
            # Another web process may have made it by now.
            if keeping.daily_is_due():
                keeping.back_up(keeping.DAILY)
    except Unusable as error:
        logging.getLogger("config.backups").error("The daily backup failed. %s", error)
        sys.exit(1)


main()
