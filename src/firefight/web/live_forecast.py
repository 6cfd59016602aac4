"""The live forecast of one fight, and how it has moved. It is for the GM alone."""

from typing import Any

import msgspec

from firefight.app.forecast_process import Forecaster, Notice, Report
from firefight.core.errors import FirefightError
from firefight.core.state import Health
from firefight.core.viewer import GM
from firefight.web.live_fight import LiveFight, Moment
from firefight.web.rendering import render

_EARLIER_POINTS = 16  # worked out afresh when a fight is resumed
_EARLIER_STEPS = 400
_MOST_POINTS = 120


class LiveForecast:
    def __init__(self, live: LiveFight, forecaster: Forecaster) -> None:
        self._live, self._forecaster = live, forecaster
        self._report: Report | None = None
        self._of: Moment | None = None
        self._notice = ""  # shown in place of the report: a rough answer, or what went wrong
        self._progress: Notice | None = None
        self._asked_of: Moment | None = None
        self._points: dict[int, dict[str, Any]] = {}  # by step
        self._earlier: list[int] | None = None

    async def keep_up(self) -> None:
        """The present comes first; the past is filled in while nothing happens."""
        while True:
            changed, now = self._live.changed, self._live.now
            watched = self._live.viewers[GM] > 0 and not now.gm.state["over"]
            try:
                if watched and self._of is not now:
                    await self.report_on(now)
                elif not (watched and await self._fill_in()):
                    await changed.wait()
            except FirefightError as error:
                self._of, self._report, self._notice, self._earlier = now, None, str(error), []
                self._live.announce()

    async def report_on(self, moment: Moment) -> Report:
        if self._of is moment and self._report:
            return self._report
        self._asked_of = moment
        try:
            report = await self._forecaster.ask("forecast", moment.snapshot, self._tell)
        finally:
            self._progress = None
        self._of, self._report, self._notice = moment, report, ""
        gone = {entry.step for entry in moment.gm.log if entry.undone}
        self._points = {
            step: point
            for step, point in self._points.items()
            if step < moment.head.cursor and step not in gone
        } | {moment.head.cursor: _point(report)}
        self._live.announce()
        return report

    @property
    def history(self) -> list[dict[str, Any]]:
        points = [self._points[step] for step in sorted(self._points)]
        return points[:: -(1 + len(points) // _MOST_POINTS)][::-1]

    def for_page(self) -> bytes:
        html = render(
            "parts/forecast.html",
            report=self._report,
            history=self.history,
            sides=self._live.now.gm.sides,
            dead=[who.name for who in self._live.now.snapshot.fight.combatants if who.health == Health.DEAD],
            notice=self._notice,
            progress=self._progress,
        )
        falls = self._report and {"spots": self._report["falls"], "cell": self._report["cell"]}
        shown = self._asked_of if self._notice else self._of  # a rough answer goes stale too
        version = shown.gm.version if shown else None
        return msgspec.json.encode({"html": html, "version": version, "falls": falls})

    def _tell(self, notice: Notice) -> None:
        if notice.share_done is None:
            self._notice = notice.text
        else:
            self._progress = notice
        self._live.announce()

    async def _fill_in(self) -> bool:
        if self._earlier is None:
            entries = await self._live.using(lambda fight: fight.log(last=_EARLIER_STEPS))
            steps = [entry.step for entry in entries if not entry.undone and entry.step not in self._points]
            self._earlier = steps[:: 1 + len(steps) // _EARLIER_POINTS]
            return True
        if not self._earlier:
            return False
        step = self._earlier.pop()
        snapshot = await self._live.using(lambda fight: fight.snapshot(step))
        report = await self._forecaster.ask("forecast", snapshot)
        if self._of and step < self._of.head.cursor:
            self._points[step] = _point(report)
        self._live.announce()
        return True


def _point(report: Report) -> dict[str, Any]:
    wins = {side: count / report["fights"] for side, count in report["wins"].items()}
    return {"round": report["from_round"], "wins": wins}
