"""A forecast at the terminal: its progress, and Ctrl-C."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

from firefight.analysis.runs import Effort
from firefight.cli.output import warn


@contextmanager
def watched(engine: str | None, threads: int | None) -> Iterator[Effort]:
    """Shows a bar on a terminal. Once there are results, the first Ctrl-C ends the run and keeps them."""
    stop = threading.Event()
    bar = Progress(
        BarColumn(),
        TextColumn("{task.completed:,} of {task.total:,} fights"),
        TimeRemainingColumn(),
        TextColumn("Ctrl-C gives the results so far", style="dim"),
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
    )

    def progress(done: int, planned: int) -> None:
        if not bar.tasks:
            bar.add_task("", total=planned)
            bar.start()
        bar.update(bar.task_ids[0], completed=done, total=planned)

    def interrupt(*_: object) -> None:
        if stop.is_set() or not bar.tasks:
            raise KeyboardInterrupt
        stop.set()

    effort = Effort(engine, threads, lambda message: warn([message]), progress, stop)
    before = signal.signal(signal.SIGINT, interrupt)
    try:
        yield effort
    finally:
        signal.signal(signal.SIGINT, before)
        if bar.live.is_started:
            bar.stop()
