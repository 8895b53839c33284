"""What costs too much to start for every test, and too much to leave idle for a whole run."""

from contextlib import ExitStack


class Kept:
    def __init__(self):
        self._things = {}

    def get(self, name, start):
        """`start` gives a context manager, which stays open for as long as the name is wanted."""
        if name not in self._things:
            running = ExitStack()
            self._things[name] = running.enter_context(start()), running
        return self._things[name][0]

    def keep_only(self, wanted):
        with ExitStack() as ending:
            for name in self._things.keys() - wanted:
                ending.push(self._things.pop(name)[1])


kept = Kept()
