"""Drafters who each edit once a second, on a firm's server, while a batch is being checked.

python -m benchmarks.load PATENTS.jsonl.gz

nginx, the API's replicas, PostgreSQL, Redis, the batch worker and the drafters all share this
machine. An edit is timed from when it was due, so a slow answer also counts against the next.
Exits 1 on any error, or if the 95th percentile or the growth of memory misses its target.
"""

import argparse
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from http.client import HTTPException, HTTPSConnection
from itertools import cycle, islice
from pathlib import Path
from random import Random, randrange
from statistics import mean

import httpx
import psutil

from benchmarks.typist import Typist, drafts, percentile
from deploy.rehearsal import Rehearsal, rehearsal
from wherein.draft.reading import read_text
from wherein.drawings.model import DrawnFigure
from wherein.store.database import connect
from wherein.store.matter import Document, DrawingFile
from wherein.store.matters import Matters
from wherein.store.users import Users

TARGET_MS = 150  # at the 95th percentile
MOST_GROWTH = 0.05  # of the API's memory, over the second half of the run


@dataclass(frozen=True)
class Sample:
    megabytes: dict[str, float]
    seconds: dict[str, float]  # of the processor

    @classmethod
    def of(cls, firm: Rehearsal) -> "Sample":
        sample = cls({}, {})
        for name, started in firm.processes.items():
            parent = psutil.Process(started.pid)
            family = [parent, *parent.children()]
            used = [p.as_dict(["memory_info", "cpu_times"]) for p in family if p.is_running()]
            sample.megabytes[name] = sum(each["memory_info"].rss for each in used) / 1e6
            sample.seconds[name] = sum(sum(each["cpu_times"][:4]) for each in used)
        return sample


def seat(firm: Rehearsal, number: int, lines: list[str]) -> Typist:
    """A user with a matter whose drawing has the draft's parts, and with the draft open."""
    database = connect(firm.settings())
    users, name = Users(database), f"drafter-{number}"
    matters = Matters(database, users.named(name).id)
    connection = HTTPSConnection("127.0.0.1", firm.ports["proxy"], context=firm.trust())
    typist = Typist(connection, users.create_token(name, 1), lines, number)
    typist.matter = matters.create(Document("key", "draft.docx")).id
    figure = DrawnFigure("parts.csv", "1", read_text("\n".join(lines)).components)
    matters.put_drawing(typist.matter, DrawingFile(name=figure.file, figures=(figure,), sheets={}))
    database.dispose()
    typist.review()
    return typist


def type_away(typist: Typist, start: float, seconds: int) -> list[float | None]:
    """Each edit's milliseconds, or None for an error."""
    times: list[float | None] = []
    for due in (start + second for second in range(seconds)):
        time.sleep(max(0, due - time.perf_counter()))
        try:
            typist.review(typist.edit())
            times.append(1000 * (time.perf_counter() - due))
        except (RuntimeError, OSError, HTTPException):
            times.append(None)
    return times


def files_checked(client: httpx.Client) -> int:
    return sum(job["done"] for job in client.get("/jobs").json())


def unseen(lines: list[str]) -> str:
    """With a new word in each long paragraph, since no cache has met a real batch's files."""
    word = f"{randrange(10**6)}-mm"
    return "\n".join(
        f" {word} ".join(line.rsplit(" ", 1)) if len(line) > 80 else line for line in lines
    )


def keep_batch_going(client: httpx.Client, patents: list[list[str]]) -> bool:
    """Whether the worker still had work. A next batch always waits behind the one in hand."""
    left = sum(job["state"] in ("queued", "running") for job in client.get("/jobs").json())
    for _ in range(2 - left):
        files = [("files", ("draft.txt", unseen(lines))) for lines in islice(cycle(patents), 200)]
        client.post("/jobs/checks", files=files).raise_for_status()
    return left > 0


def report(times: list[float | None], samples: list[Sample], replicas: list[str]) -> bool:
    good = [each for each in times if each is not None]
    ranks = ", ".join(f"{rank}th {percentile(good, rank):.0f} ms" for rank in (50, 95, 99))
    print(f"{len(times)} edits, {len(times) - len(good)} errors; percentiles: {ranks}")
    print(f"{'':14}CPU ms an edit   MB at each quarter of the run")
    for name in samples[0].seconds:
        used = 1000 * (samples[-1].seconds[name] - samples[0].seconds[name]) / len(times)
        print(f"{name:14}{used:14.1f}", *(f"{each.megabytes[name]:6.0f}" for each in samples))
    halfway, end = (mean(samples[n].megabytes[name] for name in replicas) for n in (2, -1))
    print(f"The API's memory grew {end / halfway - 1:.1%} over the second half.")
    fast = percentile(good, 95) < TARGET_MS
    return len(good) == len(times) and fast and end <= halfway * (1 + MOST_GROWTH)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patents", type=Path)
    parser.add_argument("--drafters", type=int, default=50)
    parser.add_argument("--seconds", type=int, default=900)
    parser.add_argument("--replicas", default="2")
    parser.add_argument("--claims-only", action="store_true", help="and not whole applications")
    given = parser.parse_args()
    patents = drafts(given.patents, given.claims_only)
    with rehearsal(API_REPLICAS=given.replicas) as firm, ThreadPoolExecutor(given.drafters) as pool:
        firm.start("redis", *firm.replicas, "proxy", "batch-worker")
        typists = [seat(firm, n, patents[n % len(patents)]) for n in range(given.drafters)]
        clerk = firm.client(Users(connect(firm.settings())).create_token("clerk", 1))
        batch, running = drafts(given.patents, claims_only=False), True
        while not (keep_batch_going(clerk, batch) and files_checked(clerk)):
            time.sleep(1)
        checked, samples, start = files_checked(clerk), [Sample.of(firm)], time.perf_counter()
        typing = [
            pool.submit(type_away, typist, start + Random(n).random(), given.seconds)
            for n, typist in enumerate(typists)
        ]
        while wait(typing, timeout=1).not_done:
            running &= keep_batch_going(clerk, batch)
            if len(samples) < 4 and time.perf_counter() > start + len(samples) * given.seconds / 4:
                samples.append(Sample.of(firm))
        samples.append(Sample.of(firm))
        passed = report([t for each in typing for t in each.result()], samples, firm.replicas)
        ending = "never paused" if running else "RAN OUT OF WORK"
        print(f"The batch checked {files_checked(clerk) - checked} applications, and {ending}.")
    sys.exit(not (passed and running))


if __name__ == "__main__":
    main()
