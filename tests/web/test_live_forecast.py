"""One process forecasts for every open fight."""

import asyncio

from firefight.app.fights import OpenFight
from firefight.app.forecast_process import Forecaster, _Notice
from firefight.web.folder import Folder
from firefight.web.live_fights import LiveFights
from tests.kit import snapshot
from tests.web.kit import ALLEY, AMBUSH

ROUGH = "A rough forecast."


def test_a_rough_forecast_is_shown_only_in_its_own_fight(tmp_path, monkeypatch):
    shown = []

    class Pipe:
        """Gives a notice, looks at both pages, and then gives the report."""

        def __init__(self):
            self.notices = [_Notice(ROUGH)]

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
