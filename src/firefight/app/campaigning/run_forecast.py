"""The chance to get through several encounters in a row.

Each fight is played by the forecasts' own engine, and written back as a GM who takes every default would.
"""

from collections import Counter
from collections.abc import Sequence
from time import perf_counter
from typing import TypedDict

from firefight.analysis.batches import at_the_last_shot
from firefight.analysis.intervals import chance
from firefight.analysis.runs import Effort, Runner, first_seed
from firefight.app.campaigning import party_commands
from firefight.app.campaigning.party import Party
from firefight.app.campaigning.write_back import Choices, outcome_of, write_back
from firefight.app.commands.dry_run import call_on
from firefight.app.forecasting.preparation import check_fights, settle_seed
from firefight.app.snapshots import Snapshot
from firefight.core.dice import Dice, Stream
from firefight.core.errors import BadInput, Refused
from firefight.core.quantities import read_seconds, time_words
from firefight.core.state import Health

USUAL_RUNS = 500
MOST_ENCOUNTERS = 20


class Stage(TypedDict):
    title: str
    reached: int
    won: int


class RunForecast(TypedDict):
    runs: int
    seed: int
    engine: str
    rest: str  # between the fights; empty for none
    through: int  # runs in which every fight was won
    margin: float  # of that, as a share
    with_no_death: int
    encounters: list[Stage]
    dead: dict[str, int]  # by member


def forecast_run(
    party: Party,
    encounters: Sequence[Snapshot],
    runs: int | None = None,
    seed: int | None = None,
    rest: str = "",
    effort: Effort | None = None,
) -> RunForecast:
    """A run ends at the first fight that the party does not win."""
    effort, seed, most = effort or Effort(), settle_seed(seed), USUAL_RUNS if runs is None else runs
    check_fights(most)
    if not 1 <= len(encounters) <= MOST_ENCOUNTERS:
        raise BadInput(f"Choose from 1 to {MOST_ENCOUNTERS} encounters.")
    if not party.going:
        raise Refused("Nobody in the party could go to a fight. Add someone first.")
    rest = rest and time_words(read_seconds(rest))
    engines = [
        Runner(party.game, party.meet(one).fight, most * len(encounters), effort).engine for one in encounters
    ]
    deadline, first = perf_counter() + effort.patience, first_seed(seed)
    wins: Counter[int] = Counter()  # runs, by how many fights were won in them
    dead, unscathed = Counter({who.name: 0 for who in party.going}), 0
    for number in range(most):
        after = party.copy()
        won = _play(after, encounters, engines, first + number * 2 * len(encounters), rest)
        died = [who.name for who in party.going if after.fight.combatants[who.index].health == Health.DEAD]
        wins[won] += 1
        dead.update(died)
        unscathed += won == len(encounters) and not died
        effort.progress(number + 1, most)
        if effort.stop.is_set() or perf_counter() > deadline:
            break

    def at_least(fights: int) -> int:
        return sum(count for won, count in wins.items() if won >= fights)

    return {
        "runs": wins.total(),
        "seed": seed,
        "engine": "python" if "python" in engines else "compiled",
        "rest": rest,
        "through": wins[len(encounters)],
        "margin": chance(wins[len(encounters)], wins.total()).margin,
        "with_no_death": unscathed,
        "encounters": [
            {"title": one.fight.title or f"Fight {at + 1}", "reached": at_least(at), "won": at_least(at + 1)}
            for at, one in enumerate(encounters)
        ],
        "dead": dict(dead),
    }


def _play(party: Party, encounters: Sequence[Snapshot], engines: Sequence[str], seed: int, rest: str) -> int:
    """Gives the number of fights won. Each takes two seeds: its own, and one for what follows it."""
    for at, (encounter, engine) in enumerate(zip(encounters, engines, strict=True)):
        if not party.going:
            return at
        met, dice = party.meet(encounter), Dice(Stream(seed + 2 * at + 1))
        met.fight = at_the_last_shot(
            party.game.engine, met.fight, seed + 2 * at, in_python=engine == "python"
        )
        write_back(party, met, Choices(), dice)
        if outcome_of(met.fight) != "won":
            return at
        if rest and at + 1 < len(encounters):
            party_commands.run(party, call_on(party.snapshot, dice), f"force rest {rest}".split())
    return len(encounters)
