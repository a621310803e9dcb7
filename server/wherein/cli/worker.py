"""`wherein worker`."""

import os
import sys
from typing import Annotated

import typer

from wherein.errors import BadInput


def command(
    kinds: Annotated[
        list[str] | None, typer.Argument(help="description, drawings or checks. Default: all.")
    ] = None,
    concurrency: Annotated[int, typer.Option(min=1, help="Jobs at once, a process each.")] = 2,
) -> None:
    """Run a firm's jobs, from the broker that WHEREIN_BROKER_URL names."""
    from wherein.jobs.workshop import open_workshop
    from wherein.logs import start_logging
    from wherein.settings import firm_extra, load_settings
    from wherein.store.database import open_database
    from wherein.store.jobs import Kind

    settings = load_settings()
    if settings.broker_url is None:
        raise BadInput("set WHEREIN_BROKER_URL; without a broker, `wherein serve` runs the jobs")
    if set(kinds or ()) - set(Kind):
        raise BadInput(f"the kinds of job are {', '.join(Kind)}")
    with firm_extra():
        from wherein.jobs.broker import run_worker

    # A wrong setting should stop the worker now, and not every job later.
    open_workshop(settings, open_database(settings)).database.dispose()
    start_logging(verbose=True)
    os.nice(10)  # On a machine that it shares with the API, typing comes first.
    if kinds == [Kind.CHECKS] and sys.platform == "linux":  # Nobody watches a batch.
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    raise typer.Exit(run_worker(settings, kinds or [kind.value for kind in Kind], concurrency))
