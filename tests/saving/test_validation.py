"""A state with a bad index is refused as it is read, and so never reaches compiled code."""

from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from firefight.app.fights import OpenFight, read_snapshot
from firefight.app.games import SYSTEMS
from firefight.app.saved_states import fault
from firefight.core.copying import freeze
from firefight.core.errors import StorageError
from firefight.core.state import Effect, Tick
from firefight.games.sla.state import Do, Order, Primed
from firefight.storage.records import Step
from tests.kit import ON_OPEN_GROUND, firefight
from tests.laws import playing
from tests.promises.fixtures import FOLDER


def demo(system):
    return OpenFight.start(read_snapshot(Path(ON_OPEN_GROUND[system])), seed=1)


def put(fight, path, value):
    *holders, last = path.split(".")
    for name in holders:
        fight = fight[int(name)] if name.isdigit() else getattr(fight, name)
    setattr(fight, last, value)


def with_state(system, path, value):
    """Saved through the front door, so that every checksum is right."""
    opened = demo(system)
    fight = opened.snapshot().fight
    put(fight, path, value)
    with opened.file.writing():
        opened.file.append(Step("next", 1, [], []), freeze(fight), 0)
    return opened


IN_ANY_GAME = [
    ("turn", 8),
    ("turn", -2),
    ("order", [0, 1, 2, 3, 4, 5, 6, 8]),
    ("order", [0, 1]),
    ("combatants", []),
    ("combatants.0.index", 1),
    ("combatants.0.identity", ""),
    ("combatants.0.side", 2),
    ("combatants.0.side", -1),
    ("combatants.0.in_hand", -2),
    ("combatants.0.effects", [Effect(label="x", ends_on=Tick.TURN_END, whose=8)]),
]
SPOILT = [
    *((system, *case) for system in SYSTEMS for case in IN_ANY_GAME),
    ("sins", "combatants.0.in_hand", 2),
    ("sins", "combatants.0.weapons.0.mode", 7),
    ("sins", "combatants.0.hands.modes", []),
    ("sla", "combatants.0.body", []),
    ("sla", "combatants.0.weapons.0.loaded", 7),
    ("sla", "combatants.0.course.after", 8),
    ("sla", "combatants.0.primed", [Primed(fuse=1, weapon=7)]),
    ("sla", "combatants.0.order", Order(kind=Do.ATTACK, target=8)),
    ("sla", "combatants.0.order", Order(kind=Do.ATTACK)),
    ("sla", "combatants.0.order", Order(kind=Do.INJECT, target=1, item=0)),
    ("sla", "combatants.0.order", Order(kind=Do.RELOAD, item=0, option=7)),
    ("sla", "combatants.0.calculated", Order(kind=Do.BLAST, target=1, option=6)),
    ("sla", "tables.phases", []),
    ("sla", "rulings.bleed_every", 0),
]


@pytest.mark.parametrize(("system", "path", "value"), SPOILT)
def test_a_state_that_points_outside_itself_is_damaged(system, path, value):
    with pytest.raises(StorageError, match=r"damaged \(in step 2, .* out of range"):
        with_state(system, path, value).snapshot()


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("mission.tasks.0.skill_code", 99),
        ("mission.goals.0.criteria.1.group.first", 2),
        ("combatants.0.abilities.0.limit", 99),
        ("combatants.0.briefing.WEIGHT", -99.0),
    ],
)
def test_a_mission_an_ability_and_a_briefing_are_checked_too(system, path, value):
    start = read_snapshot(FOLDER / f"{system}-2.yaml")
    with OpenFight.start(start, seed=1) as opened:
        fight = opened.snapshot().fight
    put(fight, path.replace("WEIGHT", start.game.weights[0].field), value)
    assert fault(start.game, fight).endswith("out of range")


def test_two_combatants_cannot_share_an_identity():
    first = demo("sins").snapshot().fight.combatants[0]
    with pytest.raises(StorageError, match="an identity"):
        with_state("sins", "combatants.1.identity", first.identity).snapshot()


def test_a_forecast_from_such_a_state_is_refused_and_undo_gets_out_of_it(tmp_path):
    with with_state("sins", "combatants.0.aim_at", 10**6) as opened:
        opened.save_as(path := tmp_path / "a.fight")
    refused = firefight("simulate", path, "--engine", "compiled")
    assert (refused.returncode, "is damaged" in refused.stderr) == (2, True)
    assert firefight("undo", path).returncode == 0


@pytest.mark.parametrize("system", SYSTEMS)
@settings(max_examples=15, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_no_state_that_play_makes_is_taken_for_damage(system, data, seed):
    fight = playing.start(data, system)
    for command, _ in playing.play(fight, Random(seed), 40):
        assert fault(fight.game, fight.snapshot().fight) is None, command
