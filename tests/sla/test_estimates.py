"""The tactic's estimates, held against the exact odds under every switch and with figures replaced."""

import pytest

from firefight.games.sla.rules.harm import impact_of
from firefight.games.sla.rules.modifiers import Shot
from firefight.games.sla.state import Part
from firefight.games.sla.tactics import scoring
from firefight.games.sla.views.odds import odds
from tests.kit import snapshot
from tests.sla.kit import blade, bystander, encounter, gun

RULINGS = [
    {},
    {"aim_limits": "prose"},
    {"sprint_harder_to_hit": True},
    {"stat_roll_target": 15, "bleed_every": 1},
    {"fan": {"skill_roll_target": 14, "burst_points_per_round": 3, "str_per_damage": 2}},
    {"fan": {"skill_roll_target": 8}, "shooting": {"head": -1, "per_aim": 2, "rof": {3: 5}}},
    {"house": {"pv_per_cover": 4}, "melee": {"target_running": 2}},
]
each_ruling = pytest.mark.parametrize("rulings", RULINGS, ids=str)


def pair(weapon, rulings, metres=10, rank=4, **target):
    skills = dict.fromkeys(("Pistol", "Blade 1-H", "Throw", "Auto/Support", "Blast"), rank)
    attacker = bystander("A", 0, side="a", weapons=[weapon], skills=skills, flux=10, str=6)
    fight = snapshot(
        encounter(attacker, bystander("B", metres, **{"str": 90} | target), rulings=rulings)
    ).fight
    fight.tables.fan.limb_totals = 0  # which the tactic leaves out
    return fight, *fight.combatants


@each_ruling
@pytest.mark.parametrize(
    "target", [{}, {"posture": "running", "armor": "Padquil Flak"}, {"cover": 2, "str": 6}], ids=str
)
@pytest.mark.parametrize(
    ("weapon", "metres"), [(gun(), 3), (gun(), 30), (blade(), 1)], ids=["near", "far", "blow"]
)
def test_the_chance_and_the_damage_of_one_round_are_exact(weapon, metres, target, rulings):
    fight, who, other = pair(weapon, rulings, metres, **target)
    impact, shot = (
        impact_of(fight, who, who.weapons[0]),
        Shot(who, who.weapons[0], other, Part.UNCALLED, 1, 1, False),
    )
    best = scoring.best_use(fight, shot, 0, impact)
    asked = {"aims": str(best.aims)} | (
        {} if best.part == Part.UNCALLED else {"location": best.part.name.replace("_", " ")}
    )
    exact = odds(fight, who, other, asked)
    hits = 1 - exact.outcomes.get("miss", 0)
    assert scoring.chance(best.needed) == pytest.approx(hits)
    left = other.body[Part.HEAD].hits if best.part == Part.HEAD else other.hits
    assert scoring.worth(fight, who, other, impact, max(Part.TORSO, best.part)) == pytest.approx(
        min(1, exact.expected["damage"] / hits / left)
    )


@each_ruling
def test_the_chance_of_a_blast_is_exact(rulings):
    fight, who, other = pair(gun(), rulings, cover=1, posture="sprinting")
    best = scoring.best_blast(fight, who, other)
    exact = odds(fight, who, other, {"weapon": f"Blast {best.option}"})
    phases = 1 + scoring.BLAST_DELAY
    assert best.score * phases == pytest.approx(exact.expected["damage"] / other.hits)


@each_ruling
@pytest.mark.parametrize(("rof", "rank"), [(3, 1), (5, 4), (10, 7)])
def test_the_rounds_of_a_burst_are_within_one(rof, rank, rulings):
    fight, who, other = pair(gun(rof=[rof], damage=1), rulings, rank=rank)
    exact = odds(fight, who, other, {"rof": str(rof)})
    landing = exact.expected["damage"] / (1 - exact.outcomes.get("miss", 0))
    shot = Shot(who, who.weapons[0], other, Part.UNCALLED, 1, rof, False)
    assert abs(scoring.rounds_landing(fight, shot) - landing) < 1


@each_ruling
@pytest.mark.parametrize("rank", [1, 4, 7])
def test_a_throw_is_reckoned_somewhat_under_its_worth_to_someone_who_stays_put(rank, rulings):
    fight, who, other = pair({"name": "Grenade"}, rulings, rank=rank)
    share = odds(fight, who, other, {}).expected["damage"] / who.weapons[0].damage
    assert 0 <= share - scoring.throw_chance(fight, who, who.weapons[0], who) <= 0.3
