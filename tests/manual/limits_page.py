"""The page of limits."""

import inspect
import re

from firefight.analysis.chains import MOST_STATES, MOST_STEPS
from firefight.app.campaigning.run_forecast import MOST_ENCOUNTERS
from firefight.app.forecasting.comparing import MOST_VERSIONS
from firefight.core import limits
from firefight.core.ability import MOST_SET_OFF
from firefight.core.state import LAST_ROUND

ELSEWHERE = {
    "Abilities": [
        (MOST_SET_OFF, "abilities set off by one action. Any more do not happen, and the GM's log says so")
    ],
    "Forecasts": [
        (LAST_ROUND, "rounds in a simulated fight, after which it is a draw"),
        (MOST_VERSIONS, "values in a `--sweep`"),
        (MOST_ENCOUNTERS, "encounters in a campaign's forecast"),
        (MOST_STATES, "states of harm for one fighter in an exact duel"),
        (MOST_STEPS, "rounds in that duel"),
    ],
}


def page():
    yield "Limits"
    yield "Input past a limit is refused at once, with a message that names it. Each number is the most."
    sections = {
        heading: [
            (getattr(limits, name), words) for name, words in re.findall(r"^(\w+) = .*?  # (.*)", lines, re.M)
        ]
        for heading, lines in re.findall(r"^# (.*)\n((?:.+\n)+)", inspect.getsource(limits), re.M)
    }
    assert sum(map(len, sections.values())) == sum(map(str.isupper, vars(limits))), "Give each a comment."
    for heading, rows in (sections | ELSEWHERE).items():
        yield f"## {heading}"
        yield "\n".join(f"- {most:,} {words}" for most, words in rows)
