"""`make dev`: `tafel serve` with these arguments, started afresh whenever a file is saved."""

import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from babel.messages.pofile import PoFileError
from watchfiles import Change, DefaultFilter, watch

from hatch_build import compile_catalogues

ROOT = Path(__file__).parents[1]
WATCHED = [ROOT / name for name in ("accounts", "config", "games", "templates")]
SECONDS_TO_STOP = 10


def is_source(change: Change, path: str) -> bool:
    return DefaultFilter()(change, path) and not path.endswith(".mo")


@contextmanager
def serving(arguments: list[str]) -> Iterator[None]:
    # In a session of its own: were Ctrl-C to reach it too, it would take two signals for a panic.
    command = [sys.executable, str(ROOT / "manage.py"), "serve", *arguments]
    server = subprocess.Popen(command, start_new_session=True)
    try:
        yield
    finally:
        try:
            server.terminate()
            with suppress(subprocess.TimeoutExpired):
                server.wait(SECONDS_TO_STOP)
        finally:
            server.kill()
            server.wait()


def main() -> None:
    for stop in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, signal.default_int_handler)
    saves = watch(*WATCHED, watch_filter=is_source)
    with suppress(KeyboardInterrupt):
        while True:
            with serving(sys.argv[1:]):
                saved = sorted({Path(path).name for _change, path in next(saves)})
                print(f"\nRestarting, because {', '.join(saved)} changed.", flush=True)
                if any(name.endswith(".po") for name in saved):
                    _compile_catalogues()


def _compile_catalogues() -> None:
    try:
        compile_catalogues(ROOT)
    except (PoFileError, ValueError) as error:
        print(f"A catalogue can't be read, so its last good words stay: {error}", flush=True)


if __name__ == "__main__":
    main()
