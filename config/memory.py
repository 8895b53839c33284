"""Keeping a process that runs for months at the size that it had after its first minutes."""

import ctypes
import gc
import platform

M_ARENA_MAX = -8


def tune_memory() -> None:
    """Before any thread is started."""
    # Python's own thresholds spend a fifth of a start on looking for garbage, and pause tables.
    gc.set_threshold(20_000, 20, 50)
    if platform.libc_ver()[0] == "glibc":
        # It gives threads heaps of their own, each of which grows to the most that it ever held.
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)
