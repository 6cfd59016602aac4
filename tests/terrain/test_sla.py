"""Terrain's rulings, as SLA plays them."""

import pytest

from firefight.core.errors import Refused
from tests.terrain.kit import in_sla, wall, with_door

LIGHT = wall((9, -2), (9, 2), name="Crates", kind="low")
HEAVY = wall((9, -2), (9, 2), name="Crates", kind="low", cover="heavy")
SMOKE = {"zones": [{"at": [5, 0], "radius": 1, "smoke": True}]}
HIT, MISS = [10, 10], [1, 1]


def shot(fight):
    return fight.do("shoot target now", HIT)


def run_phases(fight, count):
    """Everyone passes."""
    start, said = (fight.show()["round"], fight.show()["phase"]), []
    while (fight.show()["round"] - start[0]) * 5 + fight.show()["phase"] - start[1] < count:
        said.append(fight.do("next"))
    return "\n".join(said)


@pytest.mark.parametrize(
    ("terrain", "target", "term", "pv"),
    [
        (LIGHT, {}, "-1 cover (Crates)", 2),
        (HEAVY, {}, "-2 cover (Crates)", 4),
        (HEAVY, {"posture": "kneeling"}, "-3 cover (Crates)", 6),
        (HEAVY, {"posture": "prone"}, "-3 cover (Crates)", 6),
        (LIGHT, {"posture": "kneeling"}, "-1 cover (Crates)", 2),
        (LIGHT, {"cover": 2, "cover_pv": 5}, "-2 cover", 5),
        (SMOKE, {}, "-2 cover (smoke)", 0),
    ],
)
def test_the_map_gives_levels_of_cover_and_their_pv(terrain, target, term, pv):
    said = shot(in_sla(terrain, [0, 0], [10, 0], target=target | {"str": 12}))
    assert term in said
    assert f"against PV {pv}:" in said


def test_total_cover_refuses_the_shot():
    fight = in_sla(wall((5, -5), (5, 5)), [0, 0], [10, 0])
    for command in ("shoot target", "aim at target"):
        with pytest.raises(Refused, match="out of sight, behind a wall"):
            fight.do(command)
    with pytest.raises(Refused, match="out of sight"):
        fight.odds("Attacker", "Target")


def test_the_odds_heed_the_gms_ruling_whoever_comes_first_in_the_file():
    third = {"name": "Third", "side": "a", "at": [0, 1], "weapons": ["FEN 603"]}
    fight, declared = (in_sla(LIGHT, [0, 0], [10, 0], third, target={"cover": level}) for level in (0, 2))
    fight.do("cover target from third heavy")
    assert fight.odds("Third", "Target") == declared.odds("Third", "Target")
    assert fight.odds("Attacker", "Target") != declared.odds("Attacker", "Target")


def test_an_order_lapses_when_its_target_goes_out_of_sight():
    fight = in_sla(with_door(state="open"), [0, 0], [10, 0])
    fight.do_all("shoot target after 3 aims", "map set hatch closed")
    assert "order lapses: out of sight" in run_phases(fight, 2)


def test_a_zone_has_its_own_darkness():
    dark = {"zones": [{"at": [10, 0], "radius": 2, "darkness": 3}]}
    assert "-3 darkness" in in_sla(dark, [0, 0], [10, 0]).do("shoot target now", MISS)
    assert "darkness" not in in_sla(dark, [10, 0], [0, 0]).do("shoot target now", MISS)


def test_a_run_goes_round_a_wall():
    fight = in_sla(wall((2, -2), (2, 2)), [0, 0], [30, 0])
    fight.do("run to 4,0")
    run_phases(fight, 3)
    assert fight["Attacker"].at != [4, 0]  # which would be two phases in a straight line
    run_phases(fight, 1)
    assert fight["Attacker"].at == [4, 0]


def test_a_walker_gets_over_a_low_wall_in_the_time_that_two_more_metres_take():
    fight = in_sla(wall((1.5, -30), (1.5, 30), kind="low"), [0, 0], [30, 0])
    fight.do("walk to 4,0")
    run_phases(fight, 5)
    assert fight["Attacker"].at == [3, 0]
    run_phases(fight, 1)
    assert fight["Attacker"].at == [4, 0]


def test_no_way_there_is_refused_and_a_door_takes_a_phase():
    fight = in_sla(with_door(), [4, 0], [10, 0])
    for command in ("run to 7,0", "charge target"):
        with pytest.raises(Refused, match="while Hatch is closed"):
            fight.do(command)
    fight.do("open hatch")
    assert "Attacker opens Hatch." in run_phases(fight, 1)
    assert "will run to 7,0" in fight.do("attacker: run to 7,0")


def test_a_runner_stops_at_a_door_that_is_shut_in_its_face():
    fight = in_sla(with_door(state="open"), [0, 0], [14, 4])
    fight.do_all("run to 10,0", "map set hatch closed")
    assert "can go no farther" in run_phases(fight, 5)
    assert fight["Attacker"].at[0] < 5


def test_an_order_keeps_to_its_door_when_the_map_is_redrawn():
    terrain = with_door()
    terrain["walls"].insert(0, {"name": "Fence", "points": [[-9, 0], [-9, 4]]})
    fight = in_sla(terrain, [4, 0], [10, 0])
    fight.do_all("open hatch", "map erase fence")
    assert "Attacker opens Hatch." in run_phases(fight, 1)
    fight.do_all("attacker: close hatch", "map erase hatch")
    assert "no longer there" in run_phases(fight, 1)


@pytest.mark.parametrize(("dice", "said"), [([5, 4], "still locked"), ([5, 5], "unlocked")])
def test_a_lock_takes_a_skill_roll(dice, said):
    fight = in_sla(with_door(state="locked"), [4, 0], [10, 0], attacker={"skills": {"Electronic Locks": 5}})
    assert said in fight.do("unlock hatch now", dice)


def test_a_door_is_shot_to_pieces():
    gun = {"name": "Gun", "skill": "Pistol", "damage": 12, "pen": 4, "range": 10, "clip": 5}
    fight = in_sla(with_door(state="locked"), [0, 0], [10, 0], weapon=gun)
    assert "against PV 6: 10 damage; it is damaged" in fight.do("smash hatch now")
    assert "it breaks" in fight.do("smash hatch now")
    assert fight.state("Attacker").weapons[0].rounds == 3
    assert fight.odds("Attacker", "Target")["miss"] < 1


def test_suppression_and_overwatch_do_not_reach_behind_a_wall():
    gun = {"name": "Gun", "skill": "Pistol", "damage": 5, "range": 20, "rof": [5, 1]}
    fight = in_sla(wall((9, -2), (9, 2)), [0, 0], [10, 0], weapon=gun)
    assert "Nobody is hit" in fight.do("suppress 10,0 now", HIT)
    fight.do("watch 10,0")
    assert "watched ground" not in run_phases(fight, 3)


@pytest.mark.parametrize(("stops", "caught"), [("true", False), ("false", True)])
def test_a_wall_stops_a_blast_unless_the_ruling_is_off(stops, caught):
    target = {"armor": "HARD", "str": 12}
    fight = in_sla(
        wall((12, -9), (12, 9)), [0, 0], [13, 0], weapon="Grenade", target=target, walls_stop_blasts=stops
    )
    fight.do("throw at 11,0 now", HIT)
    assert ("Target takes" in run_phases(fight, 6)) == caught


def test_a_scatter_stops_at_a_wall():
    fight = in_sla(wall((12, -9), (12, 9)), [0, 0], [20, 0], weapon="Grenade")
    assert "it lands at 11.7,0" in fight.do("throw at 11,0 now", [*MISS, 3])


def test_take_cover_runs_to_it_unless_a_level_is_declared():
    fight = in_sla(wall((3, 2), (3, 4), kind="low"), [0, 0], [14, 3], attacker={"player": True})
    assert "will run to 2.4,3" in fight.do("take cover")
    assert "duck into cover 2" in fight.do("take cover 2")
