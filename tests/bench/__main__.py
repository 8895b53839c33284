"""`make bench`, or `make bench ONLY=speed` for one of them."""

import os
import platform
import sys
from importlib import import_module

BENCHMARKS = (
    "speed",
    "growth",
    "faults",
    "soak",
    "fairness",
    "screens",
    "first_visit",
    "simulation",
    "history",
    "replays",
    "over_days",
    "ladder",
    "calibration",
    "thinking",
    "floods",
    "weights",
)

chosen = sys.argv[1:] or BENCHMARKS
if unknown := set(chosen) - set(BENCHMARKS):
    sys.exit(f"There is no benchmark {unknown.pop()}. There are: {', '.join(BENCHMARKS)}.")
print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
for name in chosen:
    print()
    import_module(f"tests.bench.{name}").run()
