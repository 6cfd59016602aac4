"""What the clock and the tactic skip, to save time."""

from unittest.mock import patch

import pytest

from firefight.analysis import batches
from firefight.core.copying import copy, freeze
from firefight.core.dice import Stream
from firefight.core.table import SilentTable
from firefight.games.sla.engine import ENGINE
from firefight.games.sla.tactics import policy
from firefight.games.sla.tactics.autoplay import declare, play_on
from tests.kit import Scripted, snapshot
from tests.sla.kit import EVERY_PHASE, MISS, blade, bystander, encounter, standoff

GUNMAN = {"dex": 8, "skills": {"Pistol": 4}, "weapons": [{"name": "FEN 603"}], "count": 2}
SKIRMISH = [
    {"name": "Gunman", "side": "a", "at": [0, 0], **GUNMAN},
    {"name": "Knife", "side": "a", "at": [3, 9], "dex": 10, "skills": {"Blade 1-H": 5}, "weapons": [blade()]},
    {"name": "Guard", "side": "b", "at": [14, 0], **GUNMAN},
]


def test_a_whole_phase_of_declarations_comes_to_the_same_as_one_at_a_time():
    together = snapshot(encounter(*SKIRMISH)).fight
    apart, dice, same_dice = copy(together), SilentTable(Stream(1)), SilentTable(Stream(1))
    ENGINE.begin(together, dice)
    ENGINE.begin(apart, same_dice)
    for _ in range(8):
        ENGINE.auto(together, dice)
        while (apart.round, apart.phase) != (together.round, together.phase):
            declare(apart, apart.combatants[apart.turn])
            play_on(apart, same_dice)
        assert freeze(apart) == freeze(together)
    assert together.attacks > 0


@pytest.mark.parametrize("in_ambush", [False, True])
def test_what_a_batch_notes_of_its_first_fight_changes_none_of_the_rest(in_ambush):
    fight = snapshot(encounter(*SKIRMISH)).fight
    for who in fight.combatants:
        who.in_ambush = in_ambush and who.side == 0
        who.hidden, who.ambush_ranks = who.in_ambush, [0, 0, 0]
    assert batches.compiled(ENGINE, fight, range(6)) == batches.interpreted(ENGINE, fight, range(6))


@pytest.mark.parametrize(
    ("change", "weighings"),
    [("", 0), ("set Target prone", 1), ("set Target cover 3", 1), ("set Attacker wounds 2", 1)],
)
def test_a_blow_that_missed_is_weighed_again_only_if_something_has_changed(change, weighings):
    fight = standoff(weapon=blade(), metres=1)
    fight.do("auto", MISS)
    if change:
        fight.do(change)
    with patch.object(policy, "best_attack", wraps=policy.best_attack) as weigh:
        assert "Attacker strikes at Target" in fight.do("auto", MISS)
    assert weigh.call_count == weighings


def test_in_a_ring_of_chasers_the_first_in_the_order_moves_and_then_each_behind_its_quarry():
    spots = {"Ann": (0, 0, 9), "Bob": (20, 0, 7), "Cy": (20, 20, 8)}
    ring = [bystander(name, x, y, name, dex=dex, phases=EVERY_PHASE) for name, (x, y, dex) in spots.items()]
    fight = Scripted(encounter(*ring))
    log = fight.do_all("run to Bob", "next", "run to Ann", "next", "run to Cy", "next")
    assert log.index("Ann runs") < log.index("Cy runs") < log.index("Bob runs")
