"""What the tactics of both games do with a map."""

import pytest

from firefight.app.fights import OpenFight
from firefight.app.games import SYSTEMS
from tests.kit import snapshot
from tests.terrain.kit import wall, with_door

pytestmark = pytest.mark.parametrize("system", SYSTEMS)

GUNS = {
    "sins": {"weapons": [{"name": "Blaster Rifle", "attack": 6}]},
    "sla": {"dex": 8, "skills": {"Pistol": 7, "Throw": 7}, "weapons": ["FEN 603"]},
}
GRENADES = {"sins": {"name": "Grenade", "attack": 6}, "sla": "Grenade"}
SHOOTS = {"sins": "Hunter shoots Quarry", "sla": "Hunter fires"}
TOUGH = {"sins": {"armor": 9, "weapons": ["Blaster Pistol"]}, "sla": {"str": 20, "skills": {"Pistol": 1}}}
# It has nothing to fight with, and stays where it is.
DUMMY = {"tactic": "trade"}


def played(system, terrain, at, quarry_at, quarry=DUMMY, hunter=None, seed=1):
    people = [
        {"name": "Hunter", "side": "a", "at": at, **GUNS[system], **(hunter or {})},
        {"name": "Quarry", "side": "b", "at": quarry_at, **quarry},
    ]
    fight = OpenFight.start(snapshot({"system": system, "map": terrain, "combatants": people}), seed=seed)
    fight.do("auto all")
    return fight.show(), "\n".join(line for entry in fight.log() for line in entry.lines)


def test_it_takes_cover_that_faces_the_enemy(system):
    crates = wall((2, 1), (2, 3), name="Crates", kind="low", cover="heavy")
    _, log = played(system, crates, [0, -1], [16, 2], GUNS[system] | DUMMY, TOUGH[system])
    shots_at_it = [line for line in log.splitlines() if line.startswith(("Quarry shoots", "Quarry fires"))]
    assert "to 1.4,2" in log
    assert len(shots_at_it) > 1
    assert all("cover (Crates)" in line for line in shots_at_it[1:])


def test_it_goes_round_to_deny_cover(system):
    terrain = {"walls": [{"name": "Crates", "kind": "low", "cover": "heavy", "points": [[5, -1], [5, 1]]}]}
    terrain["walls"].append({"kind": "low", "points": [[4.5, 3], [6.5, 3]]})
    _, log = played(system, terrain, [2.5, 1.2], [5.6, 0])
    assert SHOOTS[system] in log
    assert "cover (Crates)" not in log


@pytest.mark.parametrize("state", ["closed", "locked"])
def test_it_searches_and_gets_through_a_door(system, state):
    shown, log = played(system, with_door(state=state), [-6, 0], [13, 3])
    assert "Hatch" in log
    assert shown["round"] < 10
    assert shown["winner"] == "a"


@pytest.mark.parametrize("end", [15, -15])
def test_two_on_either_side_of_a_wall_go_round_the_same_end_and_meet(system, end):
    shown, _ = played(system, wall((0, -end), (0, end)), [-2, 0], [2, 0], GUNS[system])
    assert shown["winner"] in ("a", "b")


def test_a_fight_with_no_way_through_is_a_stalemate(system):
    sealed = with_door(secret=True)
    shown, log = played(system, sealed, [0, 0], [10, 0], GUNS[system])
    assert "Nobody can win this" in log
    assert shown["winner"] is None
    assert "Hatch" not in log


def test_it_throws_a_grenade_at_someone_dug_in(system):
    crates = wall((11, -3), (11, 3), kind="low", cover="heavy")
    armed = {"weapons": [*GUNS[system]["weapons"], GRENADES[system]]}
    dug_in = DUMMY | ({"posture": "prone", "armor": "Body Armour"} if system == "sla" else {"dodge_bonus": 4})
    _, log = played(system, crates, [0, 0], [11.6, 0], dug_in, armed)
    assert "Grenade" in log


def test_it_does_not_shoot_a_hidden_sniper_before_that_has_fired(system):
    _, log = played(
        system, {}, [0, 0], [15, 0], GUNS[system] | {"hidden": True, "dex" if system == "sla" else "agi": 3}
    )
    first = next(line for line in log.splitlines() if " shoots " in line or " fires " in line)
    assert first.startswith("Quarry")
