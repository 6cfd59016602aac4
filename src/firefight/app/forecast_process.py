"""Forecasts and advice, worked out in another process so that they never hold a command up."""

import asyncio
import multiprocessing
import os
import signal
from collections.abc import Callable, Mapping
from contextlib import suppress
from multiprocessing.process import BaseProcess
from pathlib import Path
from threading import Event
from time import perf_counter
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from firefight.app.games import game_for
from firefight.app.snapshots import Snapshot
from firefight.core.copying import freeze, thaw
from firefight.core.errors import FirefightError, Refused
from firefight.core.library import Library
from firefight.core.space.layouts import attach

if TYPE_CHECKING:
    from firefight.analysis.runs import Effort

Question = Literal["forecast", "advice", "plan"]
Report = Mapping[str, Any]

_SEED = 0  # the same dice each time, so that a figure moves only when the fight does
_FIGHTS = 10_000
# Seconds. A large fight then gets a wider margin.
_PATIENCE = {"forecast": 1.5, "advice": 10.0, "plan": 30.0, "run": 10.0}
_QUIET_SECONDS = 0.4  # before the first word of progress, and between the others
_GIVE_WAY = "give way"


class Notice(NamedTuple):
    """Why a job is slow, or its rough answer, or how far it has got."""

    text: str
    share_done: float | None = None


Listener = Callable[[Notice], object]


class _Job(NamedTuple):
    question: Question
    system: str
    fight: bytes
    map_files: dict[str, bytes]
    library: Library
    engine: str | None
    fights: int | None
    options: Mapping[str, Any]


class RunJob(NamedTuple):
    """Encounters in a campaign's folder, to be played one after another."""

    folder: Path
    files: list[str]
    rest: str
    engine: str | None = None
    fights: int | None = None


class Forecaster:
    def __init__(self, engine: str | None = None, fights: int | None = None) -> None:
        self._engine, self._fights = engine, fights
        self._turn = asyncio.Lock()
        self._process: BaseProcess | None = None
        self._pipe: Any = None
        self._can_give_way = False  # a forecast is being played
        self._jobs: set[asyncio.Task[Report]] = set()

    async def ask(
        self,
        question: Question,
        snapshot: Snapshot,
        on_notice: Listener = lambda _: None,
        **options: Any,
    ) -> Report:
        """Advice is wanted at once, so a forecast gives way to it and then starts again."""
        fight = snapshot.fight
        saved = freeze(fight), fight.map.layout.files, snapshot.library
        job = _Job(question, snapshot.game.key, *saved, self._engine, self._fights, options)
        if question == "advice" and self._can_give_way:
            with suppress(OSError):  # the forecast will find that the process has ended
                self._pipe.send(_GIVE_WAY)
        while (report := await self._queued(job, on_notice)).get("ended_by") == "interrupt":
            pass
        return report

    async def ask_about_run(self, run: RunJob, on_notice: Listener) -> Report:
        return await self._queued(run._replace(engine=self._engine, fights=self._fights), on_notice)

    async def _queued(self, asked: _Job | RunJob, on_notice: Listener) -> Report:
        job = asyncio.create_task(self._ask(asked, on_notice))
        self._jobs.add(job)
        job.add_done_callback(self._jobs.discard)
        # Shielded, since a job abandoned half-way would leave its answer in the pipe for the next.
        return await asyncio.shield(job)

    def close(self) -> None:
        for job in self._jobs:
            job.cancel()
        self._end_process()

    def _end_process(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._process = None

    async def _ask(self, job: _Job | RunJob, on_notice: Listener) -> Report:
        async with self._turn:
            try:
                await asyncio.to_thread(self._send, job)
                self._can_give_way = getattr(job, "question", "run") == "forecast"
                while isinstance(answer := await asyncio.to_thread(self._pipe.recv), Notice):
                    on_notice(answer)
            except (EOFError, OSError):
                self._end_process()
                raise FirefightError("The forecast stopped before it had an answer. Try again.") from None
            finally:
                self._can_give_way = False
        if isinstance(answer, str):
            raise Refused(answer)
        return dict(answer)

    def _send(self, job: _Job | RunJob) -> None:
        if self._process is None:
            context = multiprocessing.get_context("spawn")
            self._pipe, far_end = context.Pipe()
            process = context.Process(target=_work, args=(far_end,), daemon=True)
            process.start()
            far_end.close()
            self._process = process
        self._pipe.send(job)


def _work(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which then ends this
    if hasattr(os, "nice"):
        os.nice(10)
    try:
        while True:
            if (job := pipe.recv()) == _GIVE_WAY:  # too late to matter
                continue
            try:
                pipe.send(_answer(job, _effort(job, pipe)))
            except FirefightError as error:
                pipe.send(str(error))
    except (EOFError, ConnectionError):
        return


def _effort(job: _Job | RunJob, pipe: Any) -> "Effort":
    from firefight.analysis.runs import Effort
    from firefight.compiler.runner import why_no_compiler

    question, stop, last_word = getattr(job, "question", "run"), Event(), perf_counter()

    def progress(done: int, planned: int) -> None:
        nonlocal last_word
        if pipe.poll():  # nothing else is sent during a job
            stop.set()
        if perf_counter() - last_word > _QUIET_SECONDS:
            last_word, unit = perf_counter(), "runs" if question == "run" else "fights"
            pipe.send(Notice(f"Played {done:,} of about {planned:,} {unit}…", done / planned))

    engine = job.engine or ("python" if why_no_compiler() else "compiled")
    return Effort(engine, 1, lambda text: pipe.send(Notice(text)), progress, stop, _PATIENCE[question])


def _answer(job: _Job | RunJob, effort: "Effort") -> Report:
    from firefight.app.campaigning.campaign import Campaign
    from firefight.app.campaigning.run_forecast import forecast_run
    from firefight.app.forecasting.advice import advise
    from firefight.app.forecasting.plans import plan
    from firefight.app.forecasting.simulation import forecast
    from firefight.loading.documents import read_document

    if isinstance(job, RunJob):
        with Campaign(job.folder) as campaign:
            party = campaign.party()
        encounters = [party.read(read_document(job.folder / name, job.folder)) for name in job.files]
        return forecast_run(party, encounters, job.fights, _SEED, job.rest, effort)
    game = game_for(job.system)
    snapshot = Snapshot(game, thaw(job.fight, game.fight_type), job.library)
    attach(snapshot.fight.map, job.map_files.__getitem__)
    if job.question == "advice":
        return advise(snapshot, job.fights, _SEED, effort=effort)
    if job.question == "plan":
        return plan(snapshot, fights=job.fights, with_range=True, effort=effort, **job.options)
    return forecast(snapshot, job.fights or _FIGHTS, _SEED, effort=effort)
