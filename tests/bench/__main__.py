"""`make bench`, or `make bench ONLY=speed` for one of them, or `ONLY=speed:crowd` for a part."""

import os
import platform
import sys
from importlib import import_module

BENCHMARKS = (
    "speed",
    "release",
    "deflate",
    "growth",
    "online",
    "faults",
    "soak",
    "fairness",
    "screens",
    "first_visit",
    "simulation",
    "history",
    "replays",
    "over_days",
    "events",
    "ladder",
    "durations",
    "calibration",
    "thinking",
    "floods",
    "weights",
)

chosen = sys.argv[1:] or BENCHMARKS
if unknown := {name.partition(":")[0] for name in chosen} - set(BENCHMARKS):
    sys.exit(f"There is no benchmark {unknown.pop()}. There are: {', '.join(BENCHMARKS)}.")
print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
for choice in chosen:
    name, *parts = choice.split(":")
    print()
    import_module(f"tests.bench.{name}").run(*parts)
