"""How long a laptop's server takes to check 17 claims, over HTTP: at first, and after an edit.

python -m benchmarks.check_latency PATENTS.jsonl.gz

Exits 1 if a median misses its target.
"""

import argparse
import os
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil

from benchmarks.typist import Typist, drafts, percentile

TARGETS = {"first /check": 65, "/check after an edit": 13, "/review after an edit": 13}  # ms


@contextmanager
def laptop() -> Iterator[tuple[psutil.Process, HTTPConnection]]:
    command = [str(Path(sys.executable).with_name("wherein")), "serve", "--http", "--port", "0"]
    with TemporaryDirectory() as home:
        env = os.environ | {"WHEREIN_HOME": home, "WHEREIN_TOKEN": "token"}
        with subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True) as server:
            try:
                ready = next(line for line in server.stderr or () if "ready at" in line)
                port = int(ready.rpartition(":")[2])
                yield psutil.Process(server.pid), HTTPConnection("127.0.0.1", port)
            finally:
                server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patents", type=Path)
    parser.add_argument("--sets", type=int, default=40)
    parser.add_argument("--edits", type=int, default=10, help="of each set, for each route")
    given = parser.parse_args()
    sets = drafts(given.patents, claims_only=True)[: given.sets]
    times: dict[str, list[float]] = defaultdict(list)
    processor: dict[str, float] = defaultdict(float)

    with laptop() as (server, connection):

        @contextmanager
        def timed(name: str) -> Iterator[None]:
            used, began = sum(server.cpu_times()[:2]), perf_counter()
            yield
            times[name].append(1000 * (perf_counter() - began))
            processor[name] += 1000 * (sum(server.cpu_times()[:2]) - used)

        for seed, lines in enumerate(sets):
            typist = Typist(connection, "token", lines, seed)
            typist.matter = typist.post("/matters", {"document": {"key": "k", "name": ""}})["id"]
            with timed("first /check"):
                typist.check()
            for _ in range(given.edits):
                typist.edit()
                with timed("/check after an edit"):
                    typist.check()
            typist.review()
            for _ in range(given.edits):
                edited = typist.edit()
                with timed("/review after an edit"):
                    typist.review(edited)

    print(f"{len(sets)} sets of 17 claims, in ms      median    95th  target  server's CPU, mean")
    for name, target in TARGETS.items():
        median, high = percentile(times[name], 50), percentile(times[name], 95)
        print(
            f"{name:33}{median:8.1f}{high:8.1f}{target:8}{processor[name] / len(times[name]):8.1f}"
        )
    sys.exit(any(percentile(times[name], 50) > target for name, target in TARGETS.items()))


if __name__ == "__main__":
    main()
