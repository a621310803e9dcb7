"""What Prometheus is told. No label names a user or a matter."""

from collections.abc import Iterator

from prometheus_client import CollectorRegistry, Counter, Histogram, ProcessCollector
from prometheus_client.metrics_core import GaugeMetricFamily, Metric
from sqlalchemy.exc import SQLAlchemyError

from wherein.jobs.dispatcher import Workers
from wherein.store.jobs import Kind, State
from wherein.store.leases import Leases

_BUCKETS = (0.005, 0.013, 0.025, 0.05, 0.1, 0.15, 0.3, 0.5, 1, 3, 10, 60)


class Metrics:
    def __init__(self, leases: Leases, workers: Workers) -> None:
        self._leases, self._workers = leases, workers
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._requests = Counter(
            "wherein_requests", "Requests answered.", ["route", "status"], registry=registry
        )
        self._seconds = Histogram(
            "wherein_request_seconds",
            "Time to answer.",
            ["route"],
            buckets=_BUCKETS,
            registry=registry,
        )
        registry.register(self)

    def count(self, route: str, status: int, seconds: float) -> None:
        self._requests.labels(route, status).inc()
        self._seconds.labels(route).observe(seconds)

    def collect(self) -> Iterator[Metric]:
        """Jobs are counted in the database, so workers need no scraping of their own."""
        try:
            census = {(kind, state): (n, age) for kind, state, n, age in self._leases.census()}
        except SQLAlchemyError:
            census = None
        up = GaugeMetricFamily("wherein_up", "Whether a part answers.", labels=["part"])
        up.add_metric(["database"], census is not None)
        up.add_metric(["broker"], self._workers.reachable())
        yield up
        if census is None:
            return
        jobs = GaugeMetricFamily("wherein_jobs", "Jobs that are kept.", labels=["kind", "state"])
        waiting = GaugeMetricFamily(
            "wherein_job_wait_seconds", "Age of the oldest queued job.", labels=["kind"]
        )
        for kind in Kind:
            for state in State:
                jobs.add_metric([kind, state], census.get((kind, state), (0, 0))[0])
            waiting.add_metric([kind], census.get((kind, State.QUEUED), (0, 0))[1])
        yield from (jobs, waiting)
