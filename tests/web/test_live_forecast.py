"""One process forecasts for every open fight."""

import asyncio
import multiprocessing
import queue
from types import SimpleNamespace

from firefight.app import forecast_process
from firefight.app.fights import OpenFight
from firefight.app.forecast_process import Forecaster, Notice
from firefight.web.folder import Folder
from firefight.web.live_fights import LiveFights
from tests.kit import snapshot
from tests.web.kit import ALLEY, AMBUSH

ROUGH = "A rough forecast."


def test_a_long_job_tells_its_progress_and_stops_at_a_word_from_the_table(monkeypatch):
    monkeypatch.setattr(forecast_process, "_QUIET_SECONDS", -1)
    table, worker = multiprocessing.Pipe()
    effort = forecast_process._effort(SimpleNamespace(question="forecast", engine="python"), worker)
    effort.progress(2_500, 10_000)
    assert table.poll(5) and table.recv() == Notice("Played 2,500 of about 10,000 fights…", 0.25)
    assert not effort.stop.is_set()
    table.send("give way")
    assert worker.poll(5)
    effort.progress(2_600, 10_000)
    assert effort.stop.is_set()


def test_a_forecast_gives_way_to_advice_and_then_starts_again(monkeypatch):
    now, asked, answers = snapshot(AMBUSH), [], queue.Queue()
    pipe = SimpleNamespace(
        recv=lambda: answers.get(timeout=10), send=lambda _: answers.put({"ended_by": "interrupt"})
    )

    def send(self, job):
        self._pipe = pipe
        answers.put({"ended_by": "fights"} if asked else Notice("Under way", 0.1))
        asked.append(job.question)

    async def ask_both(forecaster):
        under_way = asyncio.Event()
        forecast = asyncio.create_task(forecaster.ask("forecast", now, lambda _: under_way.set()))
        await under_way.wait()
        await forecaster.ask("advice", now)
        return await forecast

    monkeypatch.setattr(Forecaster, "_send", send)
    assert asyncio.run(asyncio.wait_for(ask_both(Forecaster()), 20)) == {"ended_by": "fights"}
    assert asked == ["forecast", "advice", "forecast"]


def test_a_rough_forecast_is_shown_only_in_its_own_fight(tmp_path, monkeypatch):
    shown = []

    class Pipe:
        """Gives a notice, looks at both pages, and then gives the report."""

        def __init__(self):
            self.notices = [Notice(ROUGH)]

        def recv(self):
            if self.notices:
                return self.notices.pop()
            shown.extend(ROUGH.encode() in forecast.for_page() for forecast in forecasts)
            return {"fights": 1, "wins": {}, "from_round": 1}

    monkeypatch.setattr(Forecaster, "_send", lambda self, _: setattr(self, "_pipe", Pipe()))
    fights = LiveFights(Folder(tmp_path), Forecaster())
    lives = [
        fights.open(fights.folder.keep(OpenFight.start(snapshot(one), seed=1))) for one in (AMBUSH, ALLEY)
    ]
    forecasts = [fights.forecast_of(live) for live in lives]
    try:
        asyncio.run(forecasts[0].report_on(lives[0].now))
    finally:
        fights.close()
    assert shown == [True, False]
