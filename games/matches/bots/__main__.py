"""The search process. It exits when its pipe closes, so it can't outlive its parent."""

import os
import pickle
import signal
import sys
import time
from contextlib import suppress
from importlib import import_module


def main(niceness: int) -> None:
    if sys.platform != "win32":
        os.nice(niceness)
    # Ctrl-C reaches every process of the terminal, and needs no traceback from this one.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # The games are imported after `nice`, since loading them takes CPU time too.
    import_module("games.matches.bots.jobs")
    with suppress(EOFError, BrokenPipeError), os.fdopen(sys.stdout.fileno(), "wb") as answers:
        while True:
            job, ends = pickle.load(sys.stdin.buffer)
            pickle.dump(job.run(ends - time.monotonic()), answers)
            answers.flush()


main(int(sys.argv[1]))
